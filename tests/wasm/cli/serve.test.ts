import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { test } from "node:test";
import { CLI, ROOT, vivarium, whileServing } from "../../support/command.ts";

test("serves its own files on loopback, and no others", () =>
  whileServing(process.execPath, [CLI], async (url) => {
    assert.equal(url.hostname, "127.0.0.1");
    assert.equal(await (await fetch(`${url}?a=1`)).text(), readFileSync(`${ROOT}dist/index.html`, "utf8"));
    assert.match((await fetch(`${url}vivarium.js`)).headers.get("content-type"), /javascript/);
    const { headers } = await fetch(url);
    assert.equal(headers.get("cross-origin-opener-policy"), "same-origin");
    assert.equal(headers.get("cross-origin-embedder-policy"), "require-corp");
    assert.equal((await fetch(url, { method: "POST" })).status, 405);
    for (const path of [
      "/../package.json",
      "/%2e%2e/package.json",
      "/..\\package.json",
      "/%",
      "/missing.js",
    ]) {
      const [response] = await once(get({ host: url.hostname, port: url.port, path }), "response");
      assert.equal(response.resume().statusCode, 404, path);
    }
    assert.match(vivarium(["--port", url.port, "--no-open"]).stderr, /it is in use/);
  }));

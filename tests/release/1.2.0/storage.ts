import { newTab } from "../browser.ts";

/** A tab that does not load Python, which takes seconds and which no stored work needs in order to open. */
export async function quickTab(context) {
  const page = await newTab(context, { reducedMotion: "reduce", serviceWorkers: "block" });
  await page.context().route("**/pyodide*", (route) => route.abort());
  return page;
}

/**
 * Visits an address in a browser whose storage is as release 1.2.0 left it. JSON lacks some types, so a dump holds
 * them as { "bigint": "12" }, { "base64": "H4sI" } and { "map": [[key, value]] }.
 */
export async function returnTo(context, address: string, storage) {
  const page = await quickTab(context);
  const blank = new URL("blank", address).href;
  await page.route(blank, (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(blank);
  await page.evaluate(async (json) => {
    const dump = JSON.parse(json, (_, value) => {
      if (value?.base64) return Uint8Array.from(atob(value.base64), (byte) => byte.charCodeAt(0));
      if (value?.map && !Array.isArray(value)) return new Map(value.map);
      return value?.bigint ? BigInt(value.bigint) : value;
    });
    for (const [key, value] of Object.entries(dump.localStorage)) localStorage.setItem(key, value);
    for (const { name, version, stores } of dump.databases) {
      const opening = indexedDB.open(name, version);
      opening.addEventListener("upgradeneeded", () => {
        for (const { name, records } of stores) {
          const store = opening.result.createObjectStore(name);
          for (const { key, value } of records) store.put(value, key);
        }
      });
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      opening.result.close();
    }
  }, JSON.stringify(storage));
  await page.goto(address);
  return page;
}

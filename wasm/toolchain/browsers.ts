/** Finds the browsers that the tests drive. */
import { chromium } from "@playwright/test";
import { announce, findProgram, run, tryAptInstall } from "./shell.ts";

function installedChromium(): string | null {
  return findProgram(
    ...(process.env.CHROMIUM ? [process.env.CHROMIUM] : []),
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    chromium.executablePath(),
  );
}

/** Installs one if there is none: the system's where that is allowed, else Playwright's own. */
export function findChromium(): string {
  if (!installedChromium() && !tryAptInstall("chromium")) {
    announce("Installing Chromium for the browser tests");
    run("npx", ["playwright", "install", "chromium"]);
  }
  const path = installedChromium();
  if (!path) throw new Error("No Chromium was found: install one, or give its path in CHROMIUM.");
  return path;
}

export function findFirefox(): string | null {
  return findProgram("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox");
}

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Browser, computeExecutablePath, install } from "@puppeteer/browsers";
import { run } from "./run.js";

/** The one that our version of puppeteer-core was made for. */
const CHROME_VERSION = "148.0.7778.97";
const CHROME_CACHE = fileURLToPath(new URL("../node_modules/.cache/browsers", import.meta.url));
const CHROME_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const CHROME_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe",
];
const INSTALL_COMMANDS = {
  darwin: "brew install --cask google-chrome",
  win32: "winget install Google.Chrome",
  linux: existsSync("/etc/fedora-release") ? "sudo dnf install chromium" : "sudo apt-get install chromium",
};

function stop(message) {
  console.error(message);
  process.exit(1);
}

function findOnPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function find(variable, names, places = []) {
  const given = process.env[variable];
  // The test runner would quietly fall back to some other browser.
  if (given && !existsSync(given)) stop(`${variable} is set to ${given}, and nothing is there.`);
  return given || findOnPath(names) || places.find(existsSync);
}

export const findFirefox = () => find("FIREFOX_PATH", ["firefox-esr", "firefox"]);

/** WebKit's driver, and the virtual screen that its browser needs. */
export const hasWebKit = () => ["WebKitWebDriver", "xvfb-run"].every((name) => findOnPath([name]));

function installFromDebian() {
  console.error("No Chrome or Chromium was found. This is root on Debian, so Debian's chromium will be installed.");
  run("apt-get", ["update", "-qq"]);
  run("apt-get", ["install", "-y", "-qq", "chromium"], { DEBIAN_FRONTEND: "noninteractive" });
  return findOnPath(CHROME_NAMES);
}

/** The path of Chrome for Testing, which is fetched once. `baseUrl` names a mirror. */
export async function fetchChrome(cacheDir, baseUrl) {
  const options = { browser: Browser.CHROME, buildId: CHROME_VERSION, cacheDir, baseUrl };
  if (!existsSync(computeExecutablePath(options)))
    console.error(`No Chrome or Chromium was found, so Chrome ${CHROME_VERSION} will be fetched into ${cacheDir}.`);
  return (await install(options)).executablePath;
}

/** The path of Chrome or Chromium. Where there is none, it gets one. */
export async function requireChrome() {
  const found = find("CHROME_PATH", CHROME_NAMES, CHROME_PLACES);
  if (found) return found;
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) return installFromDebian();
  try {
    return await fetchChrome(CHROME_CACHE, process.env.CHROME_DOWNLOAD_URL);
  } catch ({ message }) {
    const command = INSTALL_COMMANDS[process.platform] ?? INSTALL_COMMANDS.linux;
    stop(
      `Chrome could not be fetched. ${message}\n\nSet CHROME_PATH to a browser that you have, or run:\n\n  ${command}\n`,
    );
  }
}

/** Keeps the browser off the network. Only root needs to give up the sandbox. */
export const CHROME_ARGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
  // Each new window would otherwise start three more processes, which doubles its cost.
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

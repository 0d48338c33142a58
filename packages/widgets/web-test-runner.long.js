// The elements' sweeps in Chrome, and all of the elements' tests in Firefox, wherever it is installed.
import { chromeLauncher } from "@web/test-runner-chrome";
import { findFirefox } from "../../scripts/browsers.js";
import { IN_NODE } from "./vitest.config.js";
import usual from "./web-test-runner.config.js";

const { files: _, ...shared } = usual;
const executablePath = findFirefox();
const firefox = { browser: "firefox", executablePath, headless: true, args: [] };

export default {
  ...shared,
  concurrentBrowsers: 2,
  groups: [
    { name: "chrome", files: "src/**/*.sweep.test.ts" },
    ...(executablePath
      ? [
          {
            name: "firefox",
            files: ["src/**/*.test.ts", `!${IN_NODE}`],
            browsers: [chromeLauncher({ launchOptions: firefox })],
          },
        ]
      : []),
  ],
};

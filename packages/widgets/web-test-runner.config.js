import { fileURLToPath } from "node:url";
import { esbuildPlugin } from "@web/dev-server-esbuild";
import { chromeLauncher } from "@web/test-runner-chrome";
import { CHROME_ARGS, requireChrome } from "../../scripts/browsers.js";
import { IN_NODE } from "./vitest.config.js";

export default {
  files: ["src/**/*.test.ts", "!src/**/*.sweep.test.ts", `!${IN_NODE}`],
  rootDir: fileURLToPath(new URL("../..", import.meta.url)),
  hostname: "127.0.0.1",
  nodeResolve: { exportConditions: ["production"] },
  plugins: [esbuildPlugin({ ts: true })],
  concurrency: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 60_000 } },
  browsers: [chromeLauncher({ launchOptions: { executablePath: await requireChrome(), args: CHROME_ARGS } })],
};

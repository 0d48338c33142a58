// Starts WebKit on a virtual screen, and speaks WebDriver to it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { vi } from "vitest";

/** The key under which WebDriver names an element. */
const ELEMENT_ID = "element-6066-11e4-a52e-4f735466cecf";

/** The driver lives until its input closes, so it ends with this process, and xvfb-run then clears its screen away. */
const RUN_DRIVER = 'WebKitWebDriver --host=127.0.0.1 --port="$0" & read -r _; kill $!';

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function launchWebKit() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "sh", "-c", RUN_DRIVER, String(port)], {
    stdio: ["pipe", "ignore", "ignore"],
  });
  const exited = once(driver, "exit");

  async function send(method, path, body) {
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(40_000) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  async function stopDriver() {
    driver.stdin.end();
    await exited;
  }

  async function startSession() {
    try {
      await vi.waitFor(() => send("GET", "/status"), 20_000);
      return await send("POST", "/session", { capabilities: {} });
    } catch (error) {
      await stopDriver();
      throw error;
    }
  }

  const { sessionId } = await startSession();
  const command = (path, body) => send("POST", `/session/${sessionId}/${path}`, body);

  /** Runs a function in the page, and waits for its promise. */
  const evaluate = (work, ...args) => command("execute/sync", { script: `return (${work})(...arguments)`, args });

  return {
    evaluate,
    goto: (url) => command("url", { url }),
    /** A real click, on the element that a function in the page gives. */
    async click(find, ...args) {
      const element = await evaluate(find, ...args);
      await command(`element/${element[ELEMENT_ID]}/click`, {});
    },
    close: () => send("DELETE", `/session/${sessionId}`).finally(stopDriver),
  };
}

// Runs a host's programs in a scratch folder, on loopback only. It installs nothing.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

/** PHP's own server serves every host. */
const ALWAYS_NEEDED = ["php-cli"];

function requirePackages(names) {
  const installed = execFileSync("dpkg-query", ["-W", "-f", `\${db:Status-Status} \${Package}\n`], {
    encoding: "utf8",
  });
  const missing = names.filter((name) => !installed.split("\n").includes(`installed ${name}`));
  if (missing.length > 0)
    throw new Error(
      `This test needs Debian 12's packages: apt-get install --no-install-recommends ${missing.join(" ")}`,
    );
}

/** A folder and its servers, which go after the file's tests. `packages` are the Debian packages that the host needs. */
export function newMachine(packages, environment = () => ({})) {
  requirePackages([...ALWAYS_NEEDED, ...packages]);
  const folder = mkdtempSync(join(tmpdir(), "skillwright-host-"));
  const path = (name) => join(folder, name);
  const options = { cwd: folder, env: { ...process.env, ...environment(path) } };
  const servers = [];

  afterAll(async () => {
    for (const { child, ended } of servers) {
      child.kill();
      await ended;
    }
    rmSync(folder, { recursive: true });
  });

  /** Starts a server, and resolves to the first match of `ready` in its log. */
  function start(command, args, ready) {
    const child = spawn(command, args, { ...options, stdio: ["ignore", "ignore", "pipe"] });
    const ended = once(child, "exit");
    servers.push({ child, ended });
    let log = "";
    return new Promise((resolve, reject) => {
      child.stderr.on("data", (text) => {
        log += text;
        const found = ready.exec(log);
        if (found) resolve(found[0]);
      });
      ended.then(() => reject(new Error(`${command} ended: ${log}`)), reject);
    });
  }

  return {
    path,
    start,
    run: (command, args, input) => execFileSync(command, args, { ...options, input, encoding: "utf8", stdio: "pipe" }),
    write(files, under = "") {
      for (const [name, content] of Object.entries(files)) {
        const file = join(folder, under, name);
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, content);
      }
    },
    /** Serves a folder on a free port, and resolves to its origin. */
    serve(root) {
      mkdirSync(path(root), { recursive: true });
      const args = ["-d", "upload_max_filesize=8M", "-S", "127.0.0.1:0", "-t", path(root)];
      return start("php", args, /http:\/\/127\.0\.0\.1:\d+(?=\))/);
    },
  };
}

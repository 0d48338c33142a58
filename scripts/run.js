import { spawnSync } from "node:child_process";

const QUIET = { TURBO_TELEMETRY_DISABLED: "1", DO_NOT_TRACK: "1" };

/** Runs a command in the open, and ends this process if it fails. */
export function run(command, args, env = {}) {
  const { status, error } = spawnSync(command, args, {
    stdio: "inherit",
    shell: process.platform === "win32",
    env: { ...process.env, ...QUIET, ...env },
  });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

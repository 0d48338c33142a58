import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";

/**
 * Writes the API reference. TypeDoc has a process to itself, since its plugin loads only once in each, and since the
 * rest of the site can then be built meanwhile. `execArgv` passes on the loader of TypeScript.
 */
export async function writeApi(output: string): Promise<void> {
  const script = join(import.meta.dirname, "api/typedoc.ts");
  await promisify(execFile)(process.execPath, [...process.execArgv, script, join(output, "api")]);
}

// Usage: node run.js [subject…] [--write]. Exits with 1 if a figure sets off its alarm.
import { execFileSync } from "node:child_process";
import { cpus, loadavg } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { requireChrome } from "../../scripts/browsers.js";
import { writeFiguresPage } from "./lib/figures-page.js";
import { table } from "./lib/rows.js";

const IN_NODE = ["rolls", "odds", "advice", "house-rules", "scenes", "stat-blocks"];
const IN_BROWSER = ["sizes", "drawing", "cold-start", "prose"];
const SUBJECTS = [...IN_NODE, ...IN_BROWSER];

const { values, positionals } = parseArgs({ allowPositionals: true, options: { write: { type: "boolean" } } });
const chosen = positionals.length > 0 ? positionals : SUBJECTS;
if (chosen.some((name) => !SUBJECTS.includes(name)) || (values.write && chosen !== SUBJECTS)) {
  console.error(`Name any of ${SUBJECTS.join(", ")}. Or give --write alone, to measure all into docs/figures.md.`);
  process.exit(2);
}

const outputOf = (command, args) =>
  execFileSync(command, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();

const rows = chosen.flatMap((subject) => {
  console.error(`Measuring ${subject}…`);
  const script = fileURLToPath(new URL("lib/measure-subject.js", import.meta.url));
  return JSON.parse(outputOf(process.execPath, [script, subject])).map((row) => ({ subject, ...row }));
});

const usesBrowser = chosen.some((name) => IN_BROWSER.includes(name));
const browser = usesBrowser ? ` and ${/^\D*\d*/.exec(outputOf(await requireChrome(), ["--version"]))[0]}` : "";
const machine = `Node ${process.versions.node}${browser}, on ${cpus().length} cores of ${cpus()[0].model.trim()}`;
const misses = rows.filter(({ alarm }) => alarm?.isMet === false);
const conditions = `Measured with ${machine}, at a load average of ${loadavg()[0].toFixed(1)}. Alarms: ${misses.length}.`;
console.log(`\n${conditions}\n\n${table(rows)}\n`);
if (values.write) writeFiguresPage(conditions, rows);
if (misses.length > 0) process.exitCode = 1;

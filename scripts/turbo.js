import { run } from "./run.js";

run("turbo", process.argv.slice(2));

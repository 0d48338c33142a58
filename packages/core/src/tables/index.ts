// Tables of DCs, worked out from what the tasks declare.
export { type DcEntry, type DcSection, dcTable } from "./dc-table.ts";
export { ANYONE, type DcRow, farthestOnTen, makesRow, rowChance } from "./row.ts";
export { hasDcTable, tabledTasks } from "./tabled-tasks.ts";

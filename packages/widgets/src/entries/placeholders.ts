export { fillPlaceholder as start } from "../page/placeholders.ts";

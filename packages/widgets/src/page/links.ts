export { linkProse as linkWithin } from "./link-prose.ts";

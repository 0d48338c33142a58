// For the site's builder: a widget as the attributes that would set up a new one. None of it is promised.

export type { TagDescription, Wishes } from "../describe/description.ts";
export { describeTag } from "../describe/tag.ts";

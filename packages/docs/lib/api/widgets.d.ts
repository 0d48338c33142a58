// What the API reference shows of the widgets. Each tag's page on the site describes its class.
export type { SkillEventDetail } from "@skillwright/widgets";

// Finds the checks, totals and ladders in a page's text. It changes nothing, and loads no ruleset.
export { findLinks } from "./find-links.ts";
export { fitRules, type NameableTask, nameableTasks, type RulesIndex } from "./fit-rules.ts";
export type { Cell, Ladder, Line, Link, Passage, Row, Span, Table } from "./page.ts";
export { type SkillName, type Vocabulary, vocabularyOf } from "./vocabulary.ts";

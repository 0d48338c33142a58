// What a page needs to use a house-rules file, as ASCII markup.
import type { Task } from "@skillwright/core";
import { element } from "../markup.ts";
import { inlineRules } from "../saved-rules.ts";

export const RULES_ID = "house-rules";

const scriptTag = (site: URL, rules: string): string =>
  element("script", { src: new URL("dist/skillwright.js", site).href, "data-skill-house-rules": rules });

const widget = (task: Task | undefined): string[] =>
  task ? [element("skill-check", { skill: task.skill.id, task: task.id })] : [];

/** The rules in the page itself. */
export const inlineSnippet = (site: URL, text: string, task: Task | undefined): string =>
  [scriptTag(site, RULES_ID), inlineRules(text, RULES_ID), ...widget(task)].join("\n");

/** The rules in a file beside the page. */
export const fileSnippet = (site: URL, fileName: string, task: Task | undefined): string =>
  [scriptTag(site, fileName), ...widget(task)].join("\n");

import { toMetric } from "@skillwright/core";
import { markdown } from "./manual.ts";

const { escapeHtml } = markdown.utils;

/** Every link is relative, so one build works under any sub-path. */
export const toRoot = (url: string): string => "../".repeat(url.split("/").length - 2) || "./";

/** Text as markup, in both units where it has a measure. The style sheet shows the one that the header names. */
export function inUnits(text: string): string {
  const metric = toMetric(text);
  if (metric === text) return escapeHtml(text);
  return `<span data-units="imperial">${escapeHtml(text)}</span><span data-units="metric">${escapeHtml(metric)}</span>`;
}

/** Marks an element that the linker made, and holds its kind. */
export const FOUND = "data-skill-found";

export const LINK_KINDS = ["phrases", "tables", "headings", "creatures"] as const;

export type LinkKind = (typeof LINK_KINDS)[number];

export function foundKind(element: Element): LinkKind | undefined {
  if (!element.hasAttribute(FOUND)) return undefined;
  return LINK_KINDS.find((kind) => kind === element.getAttribute(FOUND)) ?? "phrases";
}

import "axe-core/axe.min.js";

/** What axe finds wrong inside an element, under WCAG 2.2 AA. */
export async function violations(element) {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const found = await window.axe.run(element, { runOnly });
  return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

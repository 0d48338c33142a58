/** Calls `found` for each element that matches, now and whenever the page adds one, adds to one or sets one of `attributes`. */
export function watchPage(selector: string, found: (element: Element) => void, attributes: string[] = []): void {
  const scan = (root: ParentNode): void => root.querySelectorAll(selector).forEach(found);
  new MutationObserver((records) => {
    for (const { target, addedNodes } of records) {
      for (const node of [target, ...addedNodes]) {
        if (!(node instanceof Element)) continue;
        if (node.matches(selector)) found(node);
        if (node !== target) scan(node);
      }
    }
  }).observe(document, { childList: true, subtree: true, attributeFilter: attributes });
  scan(document);
}

/** Pages on plain http have no `navigator.clipboard`, and old campaign sites are often that. */
function copyBySelection(text: string, root: ShadowRoot): boolean {
  const focused = root.activeElement as HTMLElement | null;
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  (focused?.parentNode ?? root).append(box);
  box.select();
  const isCopied = document.execCommand("copy");
  box.remove();
  focused?.focus();
  return isCopied;
}

/** Whether the text reached the clipboard. */
export async function copyText(text: string, widget: Element): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return widget.shadowRoot !== null && copyBySelection(text, widget.shadowRoot);
  }
}

import type { Editor } from "./editor/editor.ts";

/** A field that holds typing of its own, which is the browser's to undo. */
function holdsTyping(target: EventTarget | undefined): boolean {
  return target instanceof HTMLInputElement && target.type !== "checkbox" && target.value !== target.defaultValue;
}

/** Gives the whole page the keys for undo and redo. The editor has them already, and has then prevented the default. */
export function listenForHistoryKeys(editor: Editor): void {
  document.addEventListener("keydown", (event) => {
    const hasModifier = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (!hasModifier || event.defaultPrevented || holdsTyping(event.composedPath()[0])) return;
    const key = event.key.toLowerCase();
    const isRedo = (key === "z" && event.shiftKey) || (key === "y" && event.ctrlKey);
    if (key !== "z" && !isRedo) return;
    event.preventDefault();
    if (isRedo) editor.redo();
    else editor.undo();
  });
}

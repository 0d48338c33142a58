import { resultText } from "@skillwright/core";
import { numeral } from "../base/format.ts";
import type { View } from "../base/view.ts";

/** Pages on plain http have no `navigator.clipboard`, and old campaign sites are often that. */
function copyBySelection(text: string, beside: Element): boolean {
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  beside.after(box);
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  return copied;
}

export async function copyResult({ attempt, result, conceal, say, skill }: View, button: HTMLElement): Promise<void> {
  if (!attempt) return;
  const text = say(
    conceal ? `${skill.name}: ${result ? numeral(result.total) : "not rolled yet"}` : resultText(attempt, result),
  );
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyBySelection(text, button);
    button.focus();
  }
  const status = button.nextElementSibling as HTMLElement;
  status.textContent = `${copied ? "Copied" : "Could not copy. Select this"}: ${text}`;
  button.addEventListener("blur", () => copied && status.replaceChildren(), { once: true });
}

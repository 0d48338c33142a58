// The header's search box. What it searches with is large, and loads at the first use.
import { required } from "../page.ts";
import { onSettingChange } from "../settings.ts";

const form = required<HTMLFormElement>("#search-form");
const input = required<HTMLInputElement>("#search");
const found = required("#found");

/** Longer than the gap between two keys of someone who is typing a word. */
const PAUSE_MS = 150;

const paragraph = (textContent: string): HTMLElement => Object.assign(document.createElement("p"), { textContent });

async function search(): Promise<void> {
  const query = input.value;
  // The first search fetches the rules, which takes a while on a phone.
  if (query && !found.hasChildNodes()) found.append(paragraph("Searching…"));
  let results: Node | string;
  try {
    const { resultsFor } = await import("./results.ts");
    // Each key typed while that loaded has a search waiting, and only the last is wanted.
    if (input.value !== query) return;
    results = await resultsFor(query.trim());
  } catch {
    results = paragraph("Search did not load. Reload to try again.");
  }
  if (input.value === query) found.replaceChildren(results);
}

function moveFocus(step: number): void {
  const stops = [input, ...found.querySelectorAll("a")];
  stops[stops.findIndex((stop) => stop.matches(":focus")) + step]?.focus();
}

export function startSearch(): void {
  let pause: number | undefined;
  const show = (): void => {
    found.hidden = false;
    clearTimeout(pause);
    pause = window.setTimeout(search, PAUSE_MS);
  };
  const hideUnlessInside = ({ target }: Event): void => {
    if (target instanceof Node && !form.contains(target)) found.hidden = true;
  };
  for (const type of ["input", "focus", "click"]) input.addEventListener(type, show);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    found.hidden = false;
    // Enter may come before the results do.
    clearTimeout(pause);
    await search();
    // A guess is shown first, and a second Enter opens it.
    found.querySelector("a")?.[found.querySelector(".guess") ? "focus" : "click"]();
  });
  form.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      moveFocus(step);
    } else if (event.key === "Escape" && !found.hidden) {
      // A second Escape clears the box, as browsers do.
      event.preventDefault();
      input.focus();
      found.hidden = true;
    }
  });
  // A general rule may be on this very page.
  found.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")) found.hidden = true;
  });
  document.addEventListener("pointerdown", hideUnlessInside);
  document.addEventListener("focusin", hideUnlessInside);
  onSettingChange(() => found.replaceChildren());
}

// Fetches each widget's code when its tag first appears on the page.
import { isTag } from "../generated/is-tag.ts";
import { watchPage } from "../page/watch-page.ts";

const RETRY = "data-skill-retry";
let tries = 0;

function offerRetry(element: Element): void {
  if (element.querySelector(`[${RETRY}]`)) return;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    textContent: "This widget did not load. Try again",
  });
  button.setAttribute(RETRY, "");
  button.onclick = (): void => {
    tries++;
    for (const each of document.querySelectorAll(`[${RETRY}]`)) each.remove();
  };
  element.append(button);
}

watchPage(":not(:defined),[data-skill-widget],[data-skill-links]", async (element) => {
  const tag = element.localName;
  const isPlaceholder = element.matches("[data-skill-widget],[data-skill-links]");
  if (!(isPlaceholder || isTag(tag)) || element.querySelector(`[${RETRY}]`)) return;
  const path = `parts/${isPlaceholder ? "placeholders" : tag}.js${tries ? `?${tries}` : ""}`;
  try {
    const module = await import(new URL(path, import.meta.url).href);
    module.start(element, isTag);
  } catch {
    offerRetry(element);
  }
});

function fetchAnyParty(): void {
  try {
    if (location.hash.includes("skill-party") || localStorage["skill-party"])
      import(new URL("parts/party.js", import.meta.url).href);
  } catch {
    // Forbidden storage holds no party.
  }
}

fetchAnyParty();
addEventListener("storage", fetchAnyParty);
addEventListener("hashchange", fetchAnyParty);

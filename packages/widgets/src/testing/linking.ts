import { show } from "./fixture.ts";

const pause = () => new Promise((done) => setTimeout(done, 5));

/** Waits until the linker has read the page as it now stands: it links a line at the very end last. */
export async function linked() {
  const end = document.body.appendChild(document.createElement("section"));
  end.innerHTML = "<div data-skill-links data-skill-reveal><p>Search:<p>DC 1: a<p>DC 2: b</div>";
  while (!end.querySelector("skill-uncover")) await pause();
  end.remove();
}

/** Shows markup in an element that asks for links, and gives that element once they are made. */
export async function link(markup, kinds = "all", attributes = 'data-skill-ruleset="srd35"') {
  await show(`<div id="linked" data-skill-links="${kinds}" ${attributes}>${markup}</div>`);
  await linked();
  return document.querySelector("#linked");
}

export async function until(isMet) {
  while (!isMet()) await pause();
}

export const textOf = (markup) => new DOMParser().parseFromString(markup, "text/html").body.textContent;

import { SITE } from "../page.ts";
import { watchDemo } from "./demo-state.ts";

export function offerBuilders(): void {
  for (const demo of document.querySelectorAll(".demo")) {
    const state = watchDemo(demo);
    const panel = demo.querySelector(".builder");
    panel.addEventListener("toggle", async () => (await import("./builder.ts")).startBuilder(panel, state, SITE), {
      once: true,
    });
  }
}

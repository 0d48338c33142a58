/** A demo's builder is fetched when its panel is first opened. */
export function offerBuilders(): void {
  for (const panel of document.querySelectorAll<HTMLDetailsElement>(".demo .builder")) {
    const start = async (): Promise<void> => (await import("./builder.ts")).startBuilder(panel);
    if (panel.open) start();
    else panel.addEventListener("toggle", start, { once: true });
  }
}

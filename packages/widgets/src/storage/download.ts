/** Long enough for the browser to have started the download. */
const FILE_LIFETIME_MS = 60_000;

export function download(fileName: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_LIFETIME_MS);
}

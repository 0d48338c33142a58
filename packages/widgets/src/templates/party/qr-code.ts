// A link as a QR code. The library is loaded with this module, on demand.
import { html, type TemplateResult } from "lit";
import { qrCodeOf } from "../../party/qr-code.ts";

/** The blank border that a scanner needs, in modules. */
const MARGIN = 4;

export function qrCode(link: string): TemplateResult {
  const code = qrCodeOf(link);
  if (!code) return html`<small>This party is too large for a QR code. Send the link or the file.</small>`;
  let path = "";
  for (let y = 0; y < code.size; y++) {
    for (let x = 0; x < code.size; x++) if (code.get(x, y)) path += `M${x + MARGIN} ${y + MARGIN}h1v1h-1z`;
  }
  const side = code.size + 2 * MARGIN;
  // Scanners want dark on light, whatever the page's colours.
  return html`
    <svg class="qr" role="img" aria-label="The link as a QR code" viewBox="0 0 ${side} ${side}" shape-rendering="crispEdges">
      <rect width=${side} height=${side} fill="#fff"></rect>
      <path d=${path} fill="#000"></path>
    </svg>`;
}

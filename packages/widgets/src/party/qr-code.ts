import { type Bitmap2D, generate } from "lean-qr";
import { linkIn, withLink } from "./address.ts";
import { inDigits } from "./link.ts";

/** It has 137 modules a side. Past that, they are too small on one phone for another to scan. */
const LARGEST_VERSION = 30;

/** The code of an address that holds a party's link. Undefined where it would be too large. */
export function qrCodeOf(address: string): Bitmap2D | undefined {
  const text = withLink(address, inDigits(linkIn(address) ?? ""));
  try {
    return generate(text, { maxVersion: LARGEST_VERSION });
  } catch {
    return undefined;
  }
}

import { against, row } from "./rows.js";
import { sideBySide } from "./timing.js";

/** A row for each named work: how many times faster it is than the peer's. */
export function speedsOverPeer(peerWork, works, targets) {
  const [peer, ...ours] = sideBySide([peerWork, ...Object.values(works)], { rounds: 11, turnMs: 40 });
  return Object.keys(works).map((name, index) =>
    row(`${name}: speed over the peer`, peer / ours[index], "×", { ...targets, detail: against(ours[index], peer) }),
  );
}

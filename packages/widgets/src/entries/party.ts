// For bundlers: the parts of the party that few visits need.
import { addLoaders } from "../loading/library.ts";

addLoaders({
  "party-file": () => import("../party/file.ts"),
  "party-link": () => import("./open-link.ts"),
  "qr-code": () => import("../templates/party/qr-code.ts"),
});

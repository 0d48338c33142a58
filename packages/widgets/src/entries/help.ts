// For bundlers: "What would help?", which is fetched when a reader opens it.
import { addLoaders } from "../loading/library.ts";

addLoaders({ help: () => import("../templates/check/help-content.ts") });

// For bundlers: lets widgets read house-rules files, each of which needs its whole base ruleset.
import "../generated/loaders/rulesets.ts";
import { addLoaders } from "../loading/library.ts";

addLoaders({ "house-rules": () => import("../loading/house-rules.ts") });

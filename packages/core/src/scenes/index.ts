export { type ExtendedCheck, type ExtendedScene, extendedCheck } from "./extended-check.ts";
export { type GroupCheck, type GroupScene, groupCheck } from "./group-check.ts";
export type { SceneRoll, SceneStep } from "./play.ts";
export type { Participant } from "./read-scene.ts";
export { type SneakPast, type SneakScene, sneakPast } from "./sneak-past.ts";
export { type TumblePath, type TumbleScene, tumblePath } from "./tumble-path.ts";

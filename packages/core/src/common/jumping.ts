import { costlyRetry, freeRetry, optionalNumber, type Retry } from "../engine/authoring.ts";

export const JUMP_KINDS = {
  running: "Running long jump",
  standing: "Standing long jump",
  "running-high": "Running high jump",
  "standing-high": "Standing high jump",
};

export const distanceFeet = optionalNumber("Distance to clear", { unit: "ft", max: 1000 });

export const isRunning = (kind: string): boolean => kind === "running" || kind === "running-high";
export const isHigh = (kind: string): boolean => kind === "running-high" || kind === "standing-high";

export const jumpRetry = (inputs: { readonly kind: string; readonly distanceFeet: number | undefined }): Retry =>
  inputs.distanceFeet === undefined || isHigh(inputs.kind)
    ? freeRetry()
    : costlyRetry("Yes, but falling short means landing in the gap.");

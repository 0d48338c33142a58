// Turns claims into what `check` takes, and sees that no figure counts twice.
import { check } from "../checks/check.ts";
import type { Actor } from "../engine/actor.ts";
import type { InputValue } from "../engine/inputs.ts";
import type { Task } from "../engine/task.ts";
import { holdsSeveral } from "./actor-facts.ts";
import type { Claim } from "./claim.ts";
import type { Fit } from "./fit.ts";
import type { Token } from "./tokens.ts";

const claimsOn = (target: Claim["on"], claims: readonly Claim[]): Claim[] =>
  claims.filter(({ on, value }) => on === target && value !== undefined);

/** Naming an input also meets its condition, where one value alone does: "a masked scent" is tracked by scent. */
export function inputsOf(task: Task, all: readonly Claim[]): Record<string, InputValue> {
  const claims = claimsOn("inputs", all);
  const conditions = claims.flatMap(({ name }) => Object.entries(task.inputs[name]?.onlyIf ?? {}));
  const implied = conditions.flatMap(([name, [only, ...more]]) =>
    more.length === 0 && only !== task.inputs[name]?.default ? [[name, only]] : [],
  );
  const given = claims.filter(({ adds }) => !adds).map(({ name, value }) => [name, value]);
  const inputs: Record<string, InputValue> = Object.fromEntries([...implied, ...given]);
  for (const { name, value, adds } of claims) if (adds) inputs[name] = Number(inputs[name] ?? 0) + Number(value);
  return inputs;
}

export function actorOf(all: readonly Claim[]): Actor {
  const claims = claimsOn("actor", all);
  const actor: Record<string, unknown> = {};
  for (const { name, key, value } of claims) {
    const ofField = claims.filter((claim) => claim.name === name);
    if (key) actor[name] = Object.fromEntries(ofField.map((claim) => [claim.key, claim.value]));
    else if (holdsSeveral(name)) actor[name] = ofField.map((claim) => claim.value);
    else actor[name] = value;
  }
  return actor;
}

/** How far the actor is ahead, before any die. */
function leadOf(task: Task, claims: readonly Claim[]): number {
  const { bonus, dc, opponent } = check(task, inputsOf(task, claims), actorOf(claims));
  return bonus.total - (dc?.total ?? 0) - (opponent?.total ?? 0);
}

/** What one claim adds to the actor's lead. */
const worthOf = (claim: Claim, task: Task, claims: readonly Claim[]): number =>
  leadOf(task, claims) -
  leadOf(
    task,
    claims.filter((each) => each !== claim),
  );

/** A task that rolls no skill takes no skill bonus, so its "+3" must reach it some other way. */
function placeBonus(claim: Claim, { task, skillTokens }: Fit, claims: readonly Claim[]): Claim {
  const leadWith = (value: number): number =>
    leadOf(
      task,
      claims.map((each) => (each === claim ? { ...claim, value } : each)),
    );
  if (leadWith(0) !== leadWith(1)) return claim;
  if (task.classCheck) return { ...claim, name: "totals", key: task.classCheck };
  // In "swim +6, holding my breath" the figure is the skill's, and the check is not.
  if (skillTokens.length > 0) return { ...claim, value: undefined };
  // Beside "str 16", a +3 says the same again, and any other figure may be the total or an extra.
  const scores = claims.filter(({ name }) => name === "abilities").map((score) => worthOf(score, task, claims));
  if (scores.includes(Number(claim.value))) return { ...claim, on: "nothing" };
  if (scores.some((worth) => worth !== 0)) return { ...claim, value: undefined };
  return { ...claim, on: "inputs", name: "checkModifier", adds: true };
}

function areNeighbours(a: Claim, b: Claim, tokens: readonly Token[]): boolean {
  const places = [...a.tokens, ...b.tokens].map(({ index }) => index);
  const stretch = tokens.slice(Math.min(...places), Math.max(...places));
  return stretch.every(({ index, weight }) => places.includes(index) || weight !== "full");
}

/** The +2 of "+7 +2 for masterwork tools" is what the tools already give. */
function restates(modifier: Claim, task: Task, claims: readonly Claim[], tokens: readonly Token[]): boolean {
  const named = claims.filter(
    (claim) => claim.tokens.some(({ figure }) => !figure?.isSigned) && !claim.adds && claim.name !== "bonus",
  );
  const rest = claims.filter(({ adds }) => !adds);
  return named.some((claim) => areNeighbours(claim, modifier, tokens) && worthOf(claim, task, rest) === modifier.value);
}

/** The claims, with each bonus and modifier where it counts once. */
export function withFiguresPlaced(fit: Fit, claims: readonly Claim[], tokens: readonly Token[]): Claim[] {
  return claims.map((claim): Claim => {
    if (claim.on === "actor" && claim.name === "bonus" && claim.value !== undefined) {
      return placeBonus(
        claim,
        fit,
        claims.filter(({ adds }) => !adds),
      );
    }
    return claim.adds && restates(claim, fit.task, claims, tokens) ? { ...claim, on: "nothing" } : claim;
  });
}

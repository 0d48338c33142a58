// One difference between two parties, in words that show both values.
import type { Actor } from "@skillwright/core";
import { ACTOR_FIELDS, isActorField, type RulesetId, signed, toKebabCase, toName } from "@skillwright/core/internal";
import { rulesetName } from "../../base/names.ts";
import { inWords } from "../../party/actor-words.ts";
import type { Difference } from "../../party/differences.ts";
import type { OwnBonus } from "../../party/member.ts";
import { ownBonusKey, type Switched, splitPath } from "../../party/values.ts";

interface Wording {
  readonly label: string;
  words(value: unknown): string;
  /** What stands for no value. */
  readonly none?: string;
}

const yesOrNo = (value: unknown): string => (typeof value === "boolean" ? (value ? "yes" : "no") : String(value));

function switchedWords({ on, off }: Switched): string {
  const withFigure = (state: string) => (id: string) => [/:(\d+)$/.exec(id)?.[1] ?? [], state].flat().join(", ");
  return [...on.map(withFigure("on")), ...off.map(withFigure("off"))].join(" and ");
}

/** Armor with figures of its own has more to it than its name. */
function armorFigures(armor: object | null): string {
  const figures = Object.entries(armor ?? {}).flatMap(([key, value]) =>
    key === "name" ? [] : `${toName(toKebabCase(key)).toLowerCase()} ${yesOrNo(value)}`,
  );
  return figures.length > 0 ? ` (${figures.join(", ")})` : "";
}

function ofField(name: keyof Actor, key: string): Wording {
  const { label, kind } = ACTOR_FIELDS[name];
  if (name === "affectedBy") return { label: toName(key), words: (value) => switchedWords(value as Switched) };
  if (name === "totals") return { label: toName(key), words: (value) => signed(Number(value)) };
  if (kind === "table") return { label: `${label}, ${toName(key)}`, words: String };
  if (kind === "flag") return { label, words: yesOrNo };
  const figures = (value: unknown): string =>
    kind === "armor" && typeof value === "object" ? armorFigures(value) : "";
  return { label, words: (value) => inWords({ [name]: value }, name) + figures(value) };
}

function ofOwnBonus(part: string, key: string, bonuses: readonly OwnBonus[]): Wording {
  const bonus = bonuses.find((each) => ownBonusKey(each) === key);
  const label = `${bonus?.label} (${bonus?.skills.map(toName).join(", ")})`;
  if (part === "ownBonusIsOn") return { label, words: () => "on", none: "off" };
  const figure = ({ value, type }: OwnBonus): string => [signed(value), type ?? []].flat().join(" ");
  return { label, words: (value) => (value as OwnBonus[]).map(figure).join(", ") };
}

function ofMember(path: string, bonuses: readonly OwnBonus[]): Wording {
  const [part, key] = splitPath(path);
  if (isActorField(part)) return ofField(part, key);
  if (part === "firstClass") return { label: "First class", words: (value) => toName(String(value)) };
  if (part === "notes") return { label: "Note", words: (value) => (value as string[]).join("; ") };
  if (part === "inputs")
    return {
      label: splitPath(key)
        .map((name) => toName(toKebabCase(name)))
        .join(", "),
      words: yesOrNo,
    };
  return ofOwnBonus(part, key, bonuses);
}

const ofParty = (path: string): Wording =>
  path === "ruleset"
    ? { label: "Ruleset", words: (value) => rulesetName(value as RulesetId) }
    : { label: "The party's name", words: String };

/** `bonuses` are the character's own, in both parties. */
export function differenceWords({ memberId, path, mine, theirs }: Difference, bonuses: readonly OwnBonus[]): string {
  const { label, words, none = "none" } = memberId === undefined ? ofParty(path) : ofMember(path, bonuses);
  return `${label}: ${[mine, theirs].map((value) => (value === undefined ? none : words(value))).join(" → ")}`;
}

// The forms that change the whole game.
import { RULESETS, signed } from "@skillwright/core/internal";
import { findName, SAVE_SCORE_BASES, saveScoreBaseIn } from "@skillwright/core/internal/editing";
import { getNodeValue, type Node } from "jsonc-parser";
import type { Option } from "../../controls.ts";
import { choice, type Form, type FormGroup, field, numberForm, Refusal, type Source, words } from "./form.ts";
import { entriesOf, without, withValue } from "./json-edits.ts";

function headingForms({ text, ruleset }: Source): Form[] {
  const bases = RULESETS.map(({ id, name }): Option => [id, name]);
  return [
    {
      id: "name",
      fields: [field("text", "value", "Name", ruleset.name)],
      change: ({ value }) => withValue(text, ["name"], words(value, "a name")),
    },
    {
      id: "base",
      fields: [choice("value", "Based on", bases, ruleset.base.id)],
      change: ({ value }) => withValue(text, ["extends"], value),
    },
  ];
}

const tick = (label: string, isOn: boolean) => [field("tick", "value", label, isOn ? "on" : "")];

function switchForms({ text, ruleset: { rules, base } }: Source): Form[] {
  const natural = (face: number, word: string, effect: string | number | undefined): Form => {
    const path = [`natural${face}`];
    const isNumber = typeof effect === "number";
    return {
      id: `natural${face}`,
      fields: tick(`A natural ${face} always ${word}`, effect === word),
      note: isNumber ? `now adds ${signed(effect)}` : undefined,
      change: ({ value }) => (value ? withValue(text, path, word) : without(text, path)),
      takeOut: isNumber ? () => without(text, path) : undefined,
    };
  };
  const playersRoll: Form = {
    id: "players-roll",
    fields: tick("Players roll all the dice", Boolean(rules.playersRoll)),
    change({ value }) {
      const isAsInBase = Boolean(value) === Boolean(base.rules.playersRoll);
      return isAsInBase ? without(text, ["playersRoll"]) : withValue(text, ["playersRoll"], Boolean(value));
    },
  };
  return [playersRoll, natural(1, "fails", rules.naturals?.one), natural(20, "succeeds", rules.naturals?.twenty)];
}

function saveScoreForms(source: Source): Form[] {
  const value = saveScoreBaseIn(source.ruleset)?.value;
  if (typeof value !== "number") return [];
  const label = "Added to a save bonus to make a save score";
  return [numberForm(source, { id: "save-score", label, value, range: SAVE_SCORE_BASES, path: ["saveScoreBase"] })];
}

/** One name needs no brackets. */
const namesIn = (list: Node | undefined): string[] => (list ? [getNodeValue(list)].flat() : []);

function mergeForms({ text, ruleset, at }: Source): Form[] {
  const skills: Option[] = [["", "Choose a skill"], ...ruleset.skills.map(({ name }): Option => [name, name])];
  const merged = entriesOf(at(["merge"])).map(
    ([name, olds]): Form => ({
      id: `merged:${name}`,
      fields: [field("text", "value", `${name} takes over`, namesIn(olds).join(", "))],
      change: ({ value }) => withValue(text, ["merge", name], words(value, "the skills").split(/\s*,\s*/)),
      takeOut: () => without(text, ["merge", name]),
    }),
  );
  const merge: Form = {
    id: "merge",
    fields: [choice("first", "Merge", skills), choice("second", "With", skills), field("text", "into", "Into")],
    action: "Merge",
    change({ first, second, into }) {
      if (!first || !second || first === second) throw new Refusal("Choose two different skills.");
      const name = words(into, "a name for the merged skill");
      const added = [first, second].filter((old) => !findName([name], old));
      return withValue(text, ["merge", name], [...namesIn(at(["merge", name])), ...added]);
    },
  };
  return [...merged, merge];
}

export function gameForms(source: Source): FormGroup[] {
  return [
    { title: "These rules", forms: headingForms(source) },
    { title: "Switches", forms: [...switchForms(source), ...saveScoreForms(source)] },
    { title: "Merge skills", forms: mergeForms(source), isFolded: true },
  ];
}

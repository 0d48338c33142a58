import { type TumbleScene, tumblePath } from "@skillwright/core/scenes";
import { type CSSResultGroup, html, type TemplateResult } from "lit";
import { percent, signed } from "../../base/format.ts";
import { optional } from "../../base/library.ts";
import type { Design, View } from "../../base/view.ts";
import { wholeRuleset } from "../../base/whole-ruleset.ts";
import { SkillWidget } from "../../base/widget.ts";
import { bonusField } from "../../parts/calculator.ts";
import { drawScene, type Scene, type Solution, sceneStyles } from "../../parts/scene.ts";
import { listField } from "../../parts/scene-fields.ts";

interface Foe {
  readonly name: string;
  readonly move: "past" | "through";
  readonly bonus: number | undefined;
}

function solve(view: View, scene: TumbleScene): Solution {
  const path = tumblePath(wholeRuleset(view), scene);
  const odds = path.odds();
  return {
    headline: path.blocked?.reason ?? `${percent(odds.clean)} chance of a clean run`,
    detail: `${percent(odds.stopped)} chance of being stopped.`,
    bars: odds.attacks.flatMap((chance, count) =>
      chance > 0 ? { label: `${count || "No"} attack${count > 1 ? "s" : ""} provoked`, chance, good: !count } : [],
    ),
    odds,
    notes: path.notes,
    checks: path.checks,
    rolls: { Roll: () => path.roll() },
  };
}

/** Buttons that change the order and the moves, by rewriting the list. */
function foeRows(view: View, foes: readonly Foe[]): TemplateResult[] {
  const words = ({ name, move, bonus }: Foe): string =>
    `${move === "past" ? "" : "through "}${name}${bonus === undefined ? "" : ` ${signed(bonus)}`}`;
  const replace = (from: number, ...next: Foe[]): void =>
    view.enter({ foes: { text: foes.map((foe, index) => words(next[index - from] ?? foe)).join(", ") } });
  const locked = view.isLocked("foes");
  return foes.map((foe, index) => {
    const move = foe.move === "past" ? "Past" : "Through";
    return html`
      <div class="foe wide" part="row">
        <span>${index + 1}. ${foe.name}</span>
        <button part="button" aria-label="${move} ${foe.name}: change" ?disabled=${locked}
          @click=${() => replace(index, { ...foe, move: foe.move === "past" ? "through" : "past" })}>${move}</button>
        <button part="button" aria-label="Meet ${foe.name} earlier" ?disabled=${locked || !index}
          @click=${() => replace(index - 1, foe, foes[index - 1] as Foe)}>↑</button>
      </div>`;
  });
}

function describe(view: View): Scene {
  const { actor, inputs } = view;
  const hasReflex = "reflexBonus" in view.task.inputs;
  const label = `Foes, in order${hasReflex ? ", with Reflex bonuses" : ""}`;
  const example = hasReflex ? "Orc +0, Goblin +1, through Ogre +0" : "Orc, Goblin, through Ogre";
  const [listed, list] = listField(view, "foes", label, example, /^(?!.* at \d)/);
  const foes = listed.map(
    ({ name, bonus }): Foe => ({
      name: name.replace(/^(past|through) /i, ""),
      move: /^through /i.test(name) ? "through" : "past",
      bonus,
    }),
  );
  const scene = {
    actor,
    inputs,
    foes: foes.map(({ bonus, ...foe }) => ({
      ...foe,
      inputs: hasReflex && bonus !== undefined ? { reflexBonus: bonus } : {},
    })),
  };
  return {
    title: "Tumble path",
    fields: [list, foeRows(view, foes), optional.party?.field(view), bonusField(view)],
    sets: ["earlierFoes", "reflexBonus", "reflexScore"],
    isSolo: true,
    given: scene,
    solve: () => solve(view, scene),
  };
}

/** One move past or through a row of foes: the chance of a clean run, of being stopped, and of each number of attacks. */
export class TumblePath extends SkillWidget {
  static override styles: CSSResultGroup = sceneStyles;
  static override design: Design = {
    skill: "tumble",
    example: { bonus: 12 },
    options: ["foes"],
    draw: (view) => drawScene(view, describe),
  };
}

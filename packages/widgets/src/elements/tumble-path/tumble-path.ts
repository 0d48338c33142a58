import type { Actor, Ruleset } from "@skillwright/core";
import { count, type ListedPerson, percent, signed } from "@skillwright/core/internal";
import { type TumbleScene, tumblePath } from "@skillwright/core/scenes";
import { html, type TemplateResult } from "lit";
import type { Form } from "../../form/form.ts";
import { actorFields } from "../../parts/check-fields.ts";
import { blockedHeadline } from "../../parts/headline.ts";
import { stackedBar } from "../../parts/odds-chart.ts";
import type { Scene, Solution } from "../../scenes/scene.ts";
import { SceneElement, type SceneForm } from "../../scenes/scene-element.ts";
import { askList } from "../../scenes/scene-fields.ts";

function solve(ruleset: Ruleset, scene: TumbleScene): Solution {
  const path = tumblePath(ruleset, scene);
  const odds = path.odds();
  const shares = odds.attacks.map((chance, attacks) => ({
    label: `${attacks ? count(attacks, "attack") : "No attack"} provoked`,
    chance,
    isGood: attacks === 0,
  }));
  const { blocked } = path;
  return {
    headline: blocked
      ? blockedHeadline(blocked)
      : {
          title: `${percent(odds.clean)} chance of a clean run`,
          detail: `${percent(odds.stopped)} chance of being stopped.`,
        },
    chart: (form) => (blocked ? "" : stackedBar(form, shares)),
    odds,
    notes: path.notes,
    checks: path.checks,
    rolls: blocked ? {} : { Roll: () => path.roll() },
  };
}

const foeText = ({ name, move, bonus }: ListedPerson): string =>
  [move === "through" && move, name, bonus !== undefined && signed(bonus)].filter(Boolean).join(" ");

/** Buttons that change the order and the moves, by rewriting the list. */
function foeRows(form: Form, foes: readonly ListedPerson[]): TemplateResult[] {
  const rewrite = (changed: readonly ListedPerson[]): void => form.enter({ foes: changed.map(foeText).join(", ") });
  const isLocked = form.isLocked("foes");
  return foes.map((foe, index) => {
    const isPast = foe.move === "past";
    const move = isPast ? "Past" : "Through";
    const switchMove = (): void => rewrite(foes.with(index, { ...foe, move: isPast ? "through" : "past" }));
    const meetEarlier = (): void => rewrite(foes.toSpliced(index, 1).toSpliced(index - 1, 0, foe));
    return html`
      <div class="foe" part="row">
        <span>${index + 1}. ${foe.name}</span>
        <button part="button" aria-label="${move} ${foe.name}: change" ?disabled=${isLocked} @click=${switchMove}>${move}</button>
        <button part="button" aria-label="Meet ${foe.name} earlier" ?disabled=${isLocked || index === 0} @click=${meetEarlier}>↑</button>
      </div>`;
  });
}

/** One move past or through a row of foes: the chance of a clean run, of being stopped, and of each number of attacks. */
export class TumblePath extends SceneElement {
  /** @internal */
  static override skillId: string | undefined = "tumble";
  /** @internal */
  static override entryNames: readonly string[] = [...SceneElement.entryNames, "foes"];

  protected override exampleActor(): Actor {
    return { bonus: 12 };
  }

  protected describeScene(form: SceneForm): Scene {
    const { actor, inputs } = form;
    const hasReflex = "reflexBonus" in form.task.inputs;
    const label = `Foes, in order${hasReflex ? ", with Reflex bonuses" : ""}`;
    const example = hasReflex ? "Orc +0, Goblin +1, through Ogre +0" : "Orc, Goblin, through Ogre";
    const list = askList(form, "foes", label, { example, hasMoves: true });
    const foes = list.value;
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
      fields: [...actorFields(form), ...list.fields],
      controls: foeRows(form, foes),
      sets: ["earlierFoes", "reflexBonus", "reflexScore"],
      names: foes.map(({ name }) => name),
      given: scene,
      solve: () => solve(form.ruleset, scene),
    };
  }
}

// The widget of a scene, whichever its kind.
import { randomDice } from "@skillwright/core/internal";
import type { SceneRoll } from "@skillwright/core/scenes";
import { newId } from "../../storage/ids.ts";
import { type SceneActions, sceneCard, sceneStyles } from "../../templates/cards/scene.ts";
import { widgetStyles } from "../../templates/styles/all.ts";
import { tryStyles } from "../../templates/styles/tries.ts";
import { eventDetailOf } from "../../views/check/tell-check.ts";
import { inTurn, type Reader, type Step } from "../../views/form/reader.ts";
import type { LoadedScene, SceneKind } from "../../views/scenes/scene.ts";
import { checkKindOf, type SceneView, sceneView } from "../../views/scenes/scene-view.ts";
import { fillingRows, unfoldingTo } from "../../views/scenes/steps.ts";
import { tellScene } from "../../views/scenes/tell-scene.ts";
import { checkActions } from "../actions/check.ts";
import { announce, movingOn } from "../actions/form.ts";
import { rowActions } from "../actions/rows.ts";
import { logRolls } from "../actions/saving.ts";
import type { Host, Widget } from "../widget/widget.ts";
import { skillParts } from "./skills.ts";

const detailOf = (view: SceneView, result: SceneRoll | undefined = view.unfolding?.roll): object => ({
  ...eventDetailOf(view),
  odds: structuredClone(view.solution?.odds),
  result,
});

const sceneActions = (host: Host<Reader, SceneView>, view: SceneView): SceneActions => ({
  rollScene(way, shownSteps) {
    const roll = way.roll(randomDice);
    const showing: Step =
      way.fillsRows && view.partyRoll ? fillingRows(view.partyRoll, roll) : unfoldingTo(view, roll, shownSteps);
    host.change(inTurn(movingOn, showing));
    logRolls(host, view, [tellScene(newId(), view, roll)]);
    host.afterDrawing(() => announce(host, "skill-roll", detailOf(view, roll)));
  },
});

export function sceneWidget(kind: SceneKind): Widget<LoadedScene, Reader, SceneView> {
  const parts = skillParts(checkKindOf(kind), kind.skillId);
  return {
    ...parts,
    styles: [...widgetStyles, tryStyles, sceneStyles],
    async load(source, given) {
      const [skill, ruleset] = await Promise.all([parts.load(source, given), source.ruleset()]);
      return { ...skill, ruleset };
    },
    view: (loaded, context) => sceneView(kind, loaded, context),
    draw: (view, host) =>
      sceneCard({
        ...view,
        ...checkActions(host, view, detailOf),
        ...rowActions(host, ({ partyRoll }) => partyRoll),
        ...sceneActions(host, view),
      }),
  };
}

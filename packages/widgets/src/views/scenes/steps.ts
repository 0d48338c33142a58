// Rolling a scene.
import type { SceneRoll } from "@skillwright/core/scenes";
import { diceOf } from "../check/dice.ts";
import { type Step, setting } from "../form/reader.ts";
import type { PartyRoll } from "../rolls/party-roll.ts";
import { throwOf } from "../rolls/steps.ts";
import type { SceneView } from "./scene-view.ts";

export const unfoldingTo = ({ sceneKey }: SceneView, roll: SceneRoll, shownSteps: number): Step =>
  setting({ rolled: { scene: { sceneKey, roll, shownSteps } } });

/** The log has the scene as one entry, so no row's throw has an entry of its own. */
export function fillingRows(partyRoll: PartyRoll, { steps }: SceneRoll): Step {
  const { entrants, rows } = partyRoll;
  const throws = rows.flatMap((row) => {
    const result = steps.at(entrants.findIndex(({ key }) => key === row.key) - entrants.length)?.result;
    return result ? [[row.key, throwOf(partyRoll, row, diceOf(result))] as const] : [];
  });
  return setting({ rolled: { throws: new Map(throws) } });
}

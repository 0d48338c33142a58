import { knownLands } from "@skillwright/core/known-lands";
import { expect, test } from "vitest";
import { widget } from "../../testing/views.ts";
import { sceneView } from "./scene-view.ts";
import { tumbleScene } from "./tumble-path.ts";

test("a stored opponent who is added to the path brings their Reflex Save Score", () => {
  const path = widget(
    (ruleset, context) =>
      sceneView(tumbleScene, { ruleset, skill: ruleset.skill("tumble"), opposingSkills: [] }, context),
    {
      ruleset: knownLands,
      skillId: "tumble",
      page: { bonus: 7 },
      opponents: [{ name: "Captain Hesk", reflexSave: 6 }],
    },
  );
  path.act(path.view.scene.fields.at(-1).entering("Captain Hesk"));
  expect(path.view.scene.foes).toMatchObject([{ name: "Captain Hesk", note: "From your opponents" }]);
  // +7 against 12 + 6.
  expect(path.view.answer.headline.title).toBe("50% chance of a clean run");
});

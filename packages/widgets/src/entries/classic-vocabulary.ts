// Stands in for generated/vocabulary.ts in the classic script, which has every ruleset at hand and so needs no list.
import { fromLibrary, RULESET_IDS } from "../base/library.ts";

export const isInputElsewhere = (skillId: string, name: string): boolean =>
  RULESET_IDS.some((id) =>
    fromLibrary(`${id}/${skillId}`).skill?.tasks.some(({ inputs }) => Object.hasOwn(inputs, name)),
  );

import {
  choice,
  costlyRetry,
  count,
  flag,
  noRetry,
  number,
  type OutcomeSpec,
  type Outcomes,
  optionalNumber,
  passOrFail,
  type Roll,
  STANDARD_ACTION,
  type Time,
  task,
} from "../engine/authoring.ts";

export const HEALERS_KIT = {
  inputs: { healersKit: flag("Healer's kit", { keywords: "kit", personal: true, upToCharacter: true }) },
  bonus: [{ input: "healersKit", value: 2, type: "circumstance" }],
} as const;

export const onSelf = flag("Treating oneself", { keywords: "self" });
export const saveDc = number("Save DC", { min: 1, max: 100, default: 15 });

export const firstAid = (retry: string) =>
  task({
    name: "Give first aid",
    summary:
      "A DC 15 check, as a standard action, stops a dying patient from losing more hit points. It gives none back.",
    keywords: "stabilize dying bleeding friend ally bandage stop",
    dc: [15],
    time: STANDARD_ACTION,
    retry: costlyRetry(retry),
    outcomes: { failure: "Still dying", success: "Stable" },
    outcome: passOrFail("The patient becomes stable, at the same hit points.", "The patient is still dying."),
  });

export const WOUND_OUTCOMES: Outcomes = { failure: "Still slowed", success: "Speed restored" };

export const woundOutcome = passOrFail("The patient's speed returns to normal.", "The patient is still slowed.");

/** A day's recovery under care, by how well the patient rests. */
type Recovery = Record<
  "light" | "complete",
  readonly [label: string, hitPointsPerLevel: number, abilityPoints: number]
>;

const abilityPointsText = ({ light: [, , light], complete: [, , complete] }: Recovery): string =>
  light === complete ? `${light} points` : `${light} or ${complete} points in the same way`;

export const longTermCare = (recovery: Recovery, time: Time, retry: string, notes: readonly string[] = []) =>
  task({
    name: "Give long-term care",
    summary: `With a DC 15 check, a patient regains ${recovery.light[1]} hit points a level for a day with ${recovery.light[0].toLowerCase()}, or ${recovery.complete[1]} for complete rest. Damaged abilities regain ${abilityPointsText(recovery)}. You can tend six patients, but not yourself.`,
    keywords: "rest recover hit points ability damage nurse",
    inputs: {
      patientLevel: number("Patient's level", { min: 1, max: 100, default: 1 }),
      rest: choice("Patient's rest", { light: recovery.light[0], complete: recovery.complete[0] }),
      patients: number("Patients", { counts: "creatures", min: 1, max: 100, default: 1 }),
      onSelf,
    },
    main: ["patientLevel", "rest"],
    dc: [15],
    blocked: [
      { when: ({ inputs }) => inputs.onSelf, reason: "No one can give themselves long-term care." },
      { when: ({ inputs }) => inputs.patients > 6, reason: "One healer can tend six patients at most." },
    ],
    notes: notes.map((reason) => ({ reason })),
    time,
    retry: costlyRetry(retry),
    fields: { hitPoints: 0, abilityPoints: 0 },
    outcomes: { failure: "Natural healing only", success: "Heals faster" },
    outcome({ success, inputs }) {
      if (!success) return { id: "failure", text: "The patient heals only at the natural rate." };
      const [, perLevel, abilityPoints] = recovery[inputs.rest];
      const hitPoints = perLevel * inputs.patientLevel;
      const text = `The patient regains ${count(hitPoints, "hit point")} and ${abilityPoints} ability points in the day.`;
      return { id: "success", text, hitPoints, abilityPoints };
    },
  });

const saveInputs = {
  saveDc,
  patientSave: optionalNumber("Patient's save result", { min: -100, max: 200 }),
};
const SAVE_FIELDS = { saveResult: 0, resisted: false };

function betterSave({ inputs, margin, success }: Roll<typeof saveInputs>): OutcomeSpec<typeof SAVE_FIELDS> {
  const { saveDc, patientSave } = inputs;
  // From the margin, so that whatever hinders the healer leaves the patient's own save alone.
  const saveResult = Math.max(saveDc + margin, patientSave ?? -Infinity);
  if (success)
    return { id: "success", text: "The patient resists, thanks to the treatment.", saveResult, resisted: true };
  if (saveResult >= saveDc) {
    return { id: "saved", text: "The treatment fails, but the patient's own save passes.", saveResult, resisted: true };
  }
  const rest = patientSave === undefined ? "so all rests on" : "and so does";
  return { id: "failure", text: `The treatment fails, ${rest} the patient's own save.`, saveResult };
}

/** The parts of a task in which the Heal check can stand in for the patient's save. */
export const IN_PLACE_OF_SAVE = {
  inputs: saveInputs,
  dc: [{ input: "saveDc" }],
  inputsAtDc: (dc: number) => ({ saveDc: dc }),
  retry: noRetry("No: one check for each of the patient's saves."),
  fields: SAVE_FIELDS,
  outcomes: { failure: "Treatment fails", saved: "Own save passes", success: "Treatment works" },
  outcome: betterSave,
} as const;

export const treatPoison = (time: Time) =>
  task({
    ...IN_PLACE_OF_SAVE,
    name: "Treat poison",
    summary:
      "When a poisoned patient must save again, you make a Heal check too. The better of the two results counts as the save.",
    keywords: "venom save cure",
    time,
  });

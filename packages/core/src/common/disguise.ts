import { choice, flag, number, passOrFail, type Rule, type Situation, type TermSpec } from "../engine/authoring.ts";
import { familiarity } from "./helpers/familiarity.ts";
import { observerInputs, observerTerms } from "./helpers/observers.ts";

export const disguiseInputs = {
  familiarity,
  attention: choice("Observer's attention", {
    drawn: "Drawn: rolls",
    suspicious: "Suspicious: takes 10",
    none: "Not drawn",
  }),
  minorDetails: flag("Minor details only"),
  otherGender: flag("Another gender", { guises: () => ["woman", "man", "girl", "boy", "female", "male"] }),
  otherRace: flag("Another race", { guises: ({ races }) => Object.keys(races) }),
  ageSteps: number("Steps of age", { max: 4, hint: "Young, adult, middle-aged, old, venerable." }),
  kit: flag("Disguise kit", { personal: true, upToCharacter: true }),
  inCharacter: flag("Acting the part", {
    hint: "Knows that someone is watching, and stays in character.",
    upToCharacter: true,
  }),
  ...observerInputs,
};
type Disguise = typeof disguiseInputs;

const changesMuch = ({ inputs }: Situation<Disguise>): boolean =>
  inputs.otherGender || inputs.otherRace || inputs.ageSteps > 0;

export const DISGUISE_TERMS: readonly TermSpec<Disguise>[] = [
  { input: "minorDetails", value: 5, condition: "", when: (situation) => !changesMuch(situation) },
  { input: "otherGender", value: -2 },
  { input: "otherRace", value: -2 },
  { input: "ageSteps", value: -2 },
  { synergy: "bluff", input: "inCharacter" },
];

export const DISGUISE_NOTES: readonly Rule<Disguise>[] = [
  { reason: "One roll stands for the disguise, however many observers check against it." },
  {
    when: (setup) => setup.inputs.minorDetails && changesMuch(setup),
    reason: "A change of gender, race or age is no minor detail, so that bonus does not apply.",
    inPrint: true,
  },
  {
    when: ({ inputs }) => inputs.attention === "none" && inputs.familiarity !== "none",
    reason: "Someone who knows the person copied always gets a Spot check.",
  },
];

export const UNNOTICED: Rule<Disguise> = {
  when: ({ inputs }) => inputs.attention === "none" && inputs.familiarity === "none",
  reason: "A stranger whose attention is not drawn gets no Spot check.",
  inPrint: "A stranger whose attention is not drawn gets no check, and a suspicious one may be assumed to take 10.",
};

export const observer = (source: string) => ({
  who: "Observer",
  skill: "spot",
  terms: [{ input: "familiarity" }, ...observerTerms(source)] as TermSpec<Disguise>[],
  takes10: ({ inputs }: Situation<Disguise>): boolean => inputs.attention === "suspicious",
});

export const FOOL = {
  name: "Pass in disguise",
  main: ["familiarity", "attention"],
  otherSide: { answeredBy: "spot.see-through-disguise" },
  secret: true,
  time: { text: "1d3×10 minutes to make the disguise" },
  outcomes: { failure: "Seen through", success: "Fools the observer" },
  outcome: passOrFail("Fools the observer.", "Is seen to be in disguise."),
} as const;

import {
  choice,
  DM_SETS_TIME,
  flag,
  minutes,
  optionalNumber,
  passOrFail,
  type Rule,
  type Setup,
  type TermSpec,
  type Time,
} from "../engine/authoring.ts";

export const documentInputs = {
  document: choice("Document", {
    personal: ["A text in one person's hand", 0],
    signature: ["A signature", 4],
    official: ["A text in no particular hand", 8],
  }),
  documentKnown: choice(
    "Reader knows the document type",
    {
      unknown: ["Unknown type", -2],
      somewhat: ["Somewhat known type", 0],
      well: ["Well-known type", 2],
    },
    { default: "somewhat" },
  ),
  handwritingKnown: choice(
    "Reader knows the handwriting",
    {
      unknown: ["Unknown handwriting", -2],
      somewhat: ["Somewhat known handwriting", 0],
      well: ["Intimately known handwriting", 2],
    },
    { default: "somewhat" },
  ),
  casual: flag("Only a casual look"),
};

export const forgerInputs = {
  ...documentInputs,
  pages: optionalNumber("Pages", { min: 1, max: 500, hint: "Leave empty for a very short, simple document." }),
  noSample: flag("Nothing to copy from", { upToCharacter: "With something to copy from" }),
};
type Forger = typeof forgerInputs;

export const FORGER_TERMS: readonly TermSpec<typeof documentInputs>[] = [{ input: "document" }];

export const READER_TERMS: readonly TermSpec<typeof documentInputs>[] = [
  { input: "documentKnown" },
  { input: "handwritingKnown" },
  { input: "casual", value: -2 },
];

const SAMPLES = {
  official: "seen a similar document",
  signature: "an autograph to copy",
  personal: "a large sample of the handwriting",
};

export const NO_SAMPLE: Rule<Forger> = {
  when: ({ inputs }) => inputs.noSample,
  reason: ({ inputs }) => `The forger must have ${SAMPLES[inputs.document]}.`,
  inPrint:
    "For a text in no particular hand, the forger must have seen a similar one. A signature takes an autograph to copy, and a text in one person's hand a large sample.",
};

const main = ["document", "documentKnown"] as const;

export const FORGE = {
  name: "Forge a document",
  summary:
    "Your Forgery check is rolled in secret, against that of whoever examines the document. You gain +8 if it is in nobody's particular hand, or +4 if only a signature is faked. A reader who knows such documents well gains +2, and +2 more for knowing the handwriting well.",
  keywords: "fake signature papers orders letter",
  otherSide: { answeredBy: "forgery.detect" },
  main,
  secret: true,
  inPrint: { time: "1 minute for a very short, simple document, and otherwise 1d4 minutes a page" },
  time({ inputs: { pages, document } }: Setup<Forger>): Time {
    if (pages) return { text: `${pages}d4 minutes` };
    return document === "personal" ? { text: "1d4 minutes a page" } : minutes(1);
  },
  outcomes: { failure: "Found out", success: "Fools the reader" },
  outcome: passOrFail("Fools this reader.", "Is found out by this reader."),
};

export const DETECT = {
  name: "Detect a forgery",
  summary:
    "Your Forgery check is set against the forger's. You gain +2 for knowing such documents well and +2 for knowing the handwriting well, and lose 2 for each that is new to you. A casual glance costs 2 more.",
  keywords: "examine authentic fake papers document genuine",
  main,
  opposed: { who: "Forger", skill: "forgery", terms: FORGER_TERMS },
  otherSide: { answeredBy: "forgery.forge", madeEarlier: true },
  time: DM_SETS_TIME,
  outcomes: { failure: "Taken in", success: "Spots the forgery" },
  outcome: passOrFail("Spots the forgery.", "Takes the document to be genuine."),
};

// The frame that a question puts around a check. Its words are filler, although some have meanings elsewhere.
import { inSequence, isBare, type Token } from "./tokens.ts";
import { setOf } from "./words.ts";

/** Each is tried on the request's words, with single spaces between them. */
const WAYS_TO_ASK_WHAT_HELPS: readonly RegExp[] = [
  /\bwhat\b.* it (take|need)s?\b/,
  /\b(what|whats|which|anything)\b.* (help|helps|improves?|boosts?)\b/,
  /\b(how many|how much|how high|how big|what|which)( \w+){0,2} (ranks?|bonus|modifier)\b.* (to|for|need|needs|needed)\b/,
  /\b(what(?! happens)|how (good|high))\b.* (need|needs|needed)\b(?! to (roll|beat|hit|get)\b)/,
  /\bhow\b.* (improve|boost|increase|better|always|guarantee)\b/,
];

const ASKING_WHAT_HELPS = setOf(`take takes help helps improve improves boost boosts increase better good high big more
  else most rank ranks bonus modifier needed always never fail failing sure certain guarantee guaranteed auto
  automatically reliably`);
/** These also describe things, as in "a good lock", so they are the frame's only after "how". */
const DEGREES = setOf("good high big");

function isFrameOfHelp(token: Token, tokens: readonly Token[]): boolean {
  const [before, after] = [tokens[token.index - 1], tokens[token.index + 1]];
  if (DEGREES.has(token.word)) return before?.word === "how";
  // "Take 10" and "5 ranks" keep their meanings.
  return ASKING_WHAT_HELPS.has(token.word) && !isBare(token.word.startsWith("take") ? after : before);
}

interface Unframed {
  readonly tokens: readonly Token[];
  readonly asksWhatHelps: boolean;
}

export function withoutFrame(tokens: readonly Token[]): Unframed {
  const text = tokens.map(({ word }) => word).join(" ");
  const asksWhatHelps = WAYS_TO_ASK_WHAT_HELPS.some((way) => way.test(text));
  const asksHowItWorks = /^how .* works?$/.test(text);
  const isFrame = (token: Token): boolean =>
    (asksWhatHelps && isFrameOfHelp(token, tokens)) || (asksHowItWorks && token === tokens.at(-1));
  const unframed = tokens.map(
    (token): Token => (isFrame(token) ? { ...token, word: "", stem: "", weight: "empty" } : token),
  );
  return { tokens: inSequence(unframed), asksWhatHelps };
}

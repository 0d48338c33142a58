// The use of a skill, where the words make it certain.
import type { Link } from "./page.ts";
import { type Sentence, sentenceAt } from "./sentences.ts";
import { BARDIC, TRACKING, type Wording } from "./vocabulary.ts";

/** The task in which each of these skills meets a trap. */
export const TRAP_TASKS: Readonly<Record<string, string>> = { Search: "trap", "Disable Device": "disable" };

/** Every task that is found by its words. A contest is found by its two skills. */
export const TASKS_IN_WORDS: readonly string[] = [...Object.values(TRAP_TASKS), TRACKING, BARDIC];

const TRAP = String.raw`\btrap(?:s|ped)?\b(?![ -]door)`;
const FINDS_TRAP = new RegExp(
  String.raw`^[^.;]{0,45}?\b(finds?|reveals?|detects?|spots?|notices?|locates?|uncovers?|disarms?|disables?|for) ((?!(beside|behind|near|past|under|by|in|of|to|and) )[\w-]+ ){0,5}?${TRAP}(?!')`,
  "i",
);
const TRAP_IS_FOUND = new RegExp(
  `${TRAP}( ?[(:]|[^.;,]{0,30} (found|detected|spotted|noticed|located|disarmed|disabled) [^.;,]{0,60})? ?$`,
  "i",
);
/** A trap's line also gives the DC to find its bypass, which anyone may. */
const OTHER_FIND = /\b(bypass|switch|lever|keyhole|secret|compartment)\b[^.;,()]*[(,]? ?$/i;
const BETWEEN_PAIR = /^[;,]? (and |[\w ]{3,20} DC \d+[;,] )?$/;
const FOLLOWS_TRACKS = /\b(Track\b(?!s)|[Tt]o track\b|[Ff]ollow(s|ing)? ([\w'-]+ ){0,3}(tracks|trail|spoor)\b)/;
const NEXT_CLAUSE = /;|, (and|or|while)\b|\b(and|or|but|while) (an? )?(?=DC|Survival|Wilderness Lore)/g;

/** A sentence may ask for one check to forage and another to track. */
function clauseOf(link: Link, { text, start }: Sentence): string {
  const breaks = Array.from(text.matchAll(NEXT_CLAUSE), ({ index }) => index);
  return text.slice(
    breaks.findLast((index) => index < link.start - start),
    breaks.find((index) => index >= link.end - start),
  );
}

/** Whether some words speak of finding or disarming a trap. */
export const seeksTrap = (words: string): boolean => FINDS_TRAP.test(words);

const isOf = ({ skills }: Link, ...names: string[]): boolean => skills.length === 1 && names.includes(skills[0] ?? "");

function taskOf(link: Link, others: readonly Link[], { text }: Wording, sentence: Sentence): string | undefined {
  if (isOf(link, "Survival", "Wilderness Lore"))
    return FOLLOWS_TRACKS.test(clauseOf(link, sentence)) ? TRACKING : undefined;
  if (!isOf(link, ...Object.keys(TRAP_TASKS))) return undefined;
  const [before, after] = [text.slice(sentence.start, link.start), text.slice(link.end, sentence.end)];
  // "Search DC 24; Disable Device DC 18" is how every trap is printed.
  const isPaired = others.some((other) => {
    const between = text.slice(Math.min(link.end, other.end), Math.max(link.start, other.start));
    return isOf(other, ...Object.keys(TRAP_TASKS)) && other.skills[0] !== link.skills[0] && BETWEEN_PAIR.test(between);
  });
  const isTrap = isPaired || seeksTrap(after) || TRAP_IS_FOUND.test(before);
  return isTrap && !OTHER_FIND.test(before) ? TRAP_TASKS[link.skills[0] ?? ""] : undefined;
}

export const withTasks = (links: readonly Link[], wording: Wording, sentences: readonly Sentence[]): Link[] =>
  links.map((link, index) => {
    const neighbours = links.slice(Math.max(0, index - 2), index + 3);
    return { ...link, task: link.task ?? taskOf(link, neighbours, wording, sentenceAt(sentences, link.start)) };
  });

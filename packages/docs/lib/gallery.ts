// The Widgets page, and the page of each tag that is not for one skill.
import { TAGS, type Tag, tagNamed } from "./tags.ts";

interface Exhibit {
  readonly title: string;
  readonly text: string;
  readonly tag: Tag;
  /** From the site's root. */
  readonly page: string;
  /** What the gallery shows, where the sample party stands in for the demo's own people. */
  readonly markup: string;
}

function exhibit(tagName: string, title: string, text: string, markup?: string): Exhibit {
  const tag = tagNamed(tagName);
  const page = tag.skillId ? `skills/${tag.skillId}/` : `widgets/${tagName}/`;
  return { title, text, tag, page, markup: markup ?? tag.demo };
}

export const GALLERY = [
  {
    heading: "In your text",
    exhibits: [
      exhibit("skill-dc", "A check in a sentence", "Tap the words to see each character's chance, and roll."),
      exhibit("skill-total", "A creature's totals", "Tap one to roll it against the party, or to keep the creature."),
      exhibit(
        "skill-check",
        "A check on one line",
        "Any skill, small enough to sit between two paragraphs. Its arrow opens the whole calculator.",
        '<skill-check skill="open-lock" lock="average" bonus="9" layout="line"></skill-check>',
      ),
    ],
  },
  {
    heading: "Calculators and tables",
    exhibits: [
      exhibit(
        "jump-calculator",
        "A calculator",
        "Every skill has one: the DC, the exact odds and what happens, with a source for each number.",
        '<jump-calculator distance-feet="15" bonus="7"></jump-calculator>',
      ),
      exhibit(
        "skill-dc-table",
        "A table of DCs",
        "The book's table, with a column of chances for each character.",
        '<skill-dc-table skill="listen"></skill-dc-table>',
      ),
    ],
  },
  {
    heading: "Scenes",
    exhibits: [
      exhibit(
        "group-check",
        "Everyone tries",
        "Whether all, any or enough of the party succeed, and who had better aid.",
        '<group-check dc="15" at-least="2"></group-check>',
      ),
      exhibit(
        "sneak-past",
        "Sneaking past",
        "The party against a list of guards, and who is the weak link.",
        '<sneak-past observers="Guard +3 at 30 ft, Cook +0 at 20 ft"></sneak-past>',
      ),
      exhibit("tumble-path", "Tumbling through", "One move past a row of foes, and how many attacks it draws."),
      exhibit(
        "extended-check",
        "Against the clock",
        "A lock, a climb or a piece of work, with only so long to try.",
        "<extended-check></extended-check>",
      ),
    ],
  },
  {
    heading: "At the table",
    exhibits: [
      exhibit("skill-screen", "The DM's screen", "Ask any check in plain words, and roll it for everyone."),
      exhibit(
        "skill-sheet",
        "A player's sheet",
        "One character's skills, each a tap from its roll.",
        '<skill-sheet member="Isa"></skill-sheet>',
      ),
      exhibit("skill-party", "The party", "Paste the characters once, and every widget of the site knows them."),
    ],
  },
];

const exhibits = GALLERY.flatMap((group) => group.exhibits);

export const WIDGET_PAGES: readonly Exhibit[] = TAGS.filter(({ skillId }) => !skillId).map(({ tagName }) => {
  const found = exhibits.find(({ tag }) => tag.tagName === tagName);
  if (!found) throw new Error(`Give <${tagName}> a place in the gallery.`);
  return found;
});

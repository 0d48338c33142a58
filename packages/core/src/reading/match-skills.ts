import { splitSpecialty, toId } from "../engine/names.ts";
import { mask, splitOutside } from "./brackets.ts";
import { ABILITIES, type NameTables, namesIn, namesOf } from "./match-name.ts";
import { isCondition, oneLine } from "./pieces.ts";

interface NamedSkills {
  /** Several for "Hide/Move Silently" or "Knowledge (arcana, history)". None for a choice or a condition. */
  readonly ids: readonly string[];
  readonly isKnown: boolean;
  /** As in "Knowledge (any one)". */
  readonly isOpenChoice?: boolean;
}

/** Skills whose specialty people write with no brackets, as in "Knowledge arcana". */
const FAMILIES = ["knowledge", "craft", "profession", "perform"];
const FLAG = /^(cc?|cs|x|u|t|acp|class( skill)?|cross.class|(un)?trained( only)?)$/i;
const OPEN_CHOICE = /^(plus )?(any|all)\b/i;

/** A key ability or a flag such as "cross-class". "(Str, Armor)" is a tag, and "(armor)" is a trade. */
function isTag(words: string): boolean {
  const parts = words.split(/[,;/]/).map((part) => part.trim());
  return parts.some((part) => ABILITIES.meant(part)) || parts.every((part) => FLAG.test(part));
}

/** A name without the marks and tags that sheets put beside it. */
function bareName(name: string): string {
  const unmarked = name
    .replace(/[^\p{L}\p{M}\d\s'’()[\]:,;/&.-]/gu, " ")
    .replace(/[([]([^()[\]]*)[)\]]/g, (whole, inside) => (!inside.trim() || isTag(inside) ? " " : whole));
  return oneLine(unmarked)
    .replace(/^[ :-]+|[ :-]{1,5}(total:?)?$/gi, "")
    .replace(/^[xu] | (str|dex|con|int|wis|cha|cc|x)$/gi, "");
}

function splitDetail(name: string, rules: NameTables): [base: string, detail: string] {
  const { skills } = namesIn(rules);
  const [, base = "", detail = ""] = /^([^([:]*)(.*)/.exec(name) ?? [];
  const [, first = "", rest = ""] = /^(\p{L}+)(.*)/u.exec(name) ?? [];
  const startsWithFamily = !skills.spelled(base) && FAMILIES.includes(skills.meant(first) ?? "");
  return startsWithFamily ? [first, rest] : [base, detail];
}

function specialtyId(skillId: string, printed: string, rules: NameTables): string {
  const known = [...rules.specialties, ...Object.keys(rules.aliases)].flatMap((id) => {
    const [base, specialty] = splitSpecialty(id);
    return base === skillId && specialty ? [specialty] : [];
  });
  const words = printed.replace(/(?<=[a-z])- /g, "").replaceAll("&", " and ");
  // Of "planes" and "the planes", which are one field, a shortened name may take either.
  const fields = namesOf(known);
  const meant = fields.meant(words) ?? known.find((field) => namesOf([field]).meant(words));
  return toId(`${skillId}:${meant ?? words}`);
}

/** The skills that a printed name stands for. One that the rules do not know keeps its own name. */
export function matchSkills(printed: string, rules: NameTables): NamedSkills {
  const name = bareName(printed);
  const sharers = splitOutside(name, /\/|&| and /g).map(([each]) => matchOne(each.trim(), rules));
  if (sharers.length > 1 && sharers.every(({ isKnown, ids }) => isKnown && ids.length > 0)) {
    return { ids: sharers.flatMap(({ ids }) => ids), isKnown: true };
  }
  return matchOne(name, rules);
}

function matchOne(name: string, rules: NameTables): NamedSkills {
  const [base, rest] = splitDetail(name, rules);
  const known = namesIn(rules).skills.meant(base);
  const isKnown = known !== undefined;
  const id = known ?? toId(base);
  const detail = rest.replace(/^[ .:/-]+/, "");
  if (!id || / or /.test(base) || isCondition(detail.replace(/^[([]/, "")) || /^and |\}./.test(mask(detail))) {
    return { ids: [], isKnown };
  }
  if (!detail) return { ids: [id], isKnown };
  // A slash may stand for the "and" within one field's name.
  const whole = specialtyId(id, detail, rules);
  if (rules.specialties.includes(whole)) return { ids: [whole], isKnown };
  const specialties = detail.split(/[,;/]/).map((each) => each.replace(/^[([ ]*(and )?/, ""));
  return {
    ids: [...new Set(specialties.map((each) => (OPEN_CHOICE.test(each) ? id : specialtyId(id, each, rules))))],
    isKnown,
    isOpenChoice: specialties.some((each) => OPEN_CHOICE.test(each)),
  };
}

import {
  GENERAL_BONUS,
  type GeneralInputs,
  generalInputs,
  type OpposedInputs,
  opposedInputs,
} from "./general-inputs.ts";
import { aidAnother, plainCheck } from "./general-tasks.ts";
import type { ChoiceInput, Inputs } from "./inputs.ts";
import { own, toKebabCase, toName } from "./names.ts";
import type { OpposedSpec } from "./other-side.ts";
import type { Need, Rule } from "./rule.ts";
import { canonicalSkill, type Rules, skillName } from "./rules.ts";
import type { Standing } from "./situation.ts";
import { linkSkill, type Skill, type SkillSpec } from "./skill.ts";
import type { Fields, SharedSpec, Task, TaskSpec, Widened } from "./task.ts";
import { defineTerm, type Term, type TermList } from "./terms.ts";
import { REACTION } from "./time.ts";
import { listOf } from "./wording.ts";

type None = Record<never, never>;

/** A task that has not joined a skill yet. Its type remembers only its inputs and fields. */
export interface Draft<I extends Inputs = Inputs, F extends Fields = Fields>
  extends Omit<TaskSpec, "inputs" | "fields"> {
  readonly inputs?: I;
  readonly fields?: F;
  readonly opposed?: OpposedSpec | undefined;
}

export const task = <I extends Inputs = None, F extends Fields = None>(
  spec: TaskSpec<I, F>,
): NoInfer<Draft<I, Widened<F>>> => spec as unknown as Draft<I, Widened<F>>;

/** A task that someone resists. It gains the inputs `opponentBonus` and `opponentNpc`. */
export const opposedTask = <I extends Inputs = None, F extends Fields = None>(
  spec: TaskSpec<I, F> & { readonly opposed: OpposedSpec<NoInfer<I>> },
): NoInfer<Draft<I & OpposedInputs, Widened<F>>> => spec as unknown as Draft<I & OpposedInputs, Widened<F>>;

const defineTerms = (terms: TermList | undefined, cite: string): readonly Term[] =>
  (terms ?? []).map((term) => defineTerm(term, cite));

function skillFocus({ skillFocus: value, source }: Rules, id: string): Term {
  const feat = `skill-focus:${id}`;
  return {
    id: "feat-skill-focus",
    label: "Skill Focus",
    value,
    condition: "",
    when: ({ character, skillId }) =>
      character.hasFeat(feat) || (skillId !== id && character.hasFeat(`skill-focus:${skillId}`)),
    cite: `${source}, Feats`,
  };
}

/** Whether something has made an exclusive skill a class skill: the actor's own list, or a class's, as a layer leaves it. */
function mayHaveAdded(id: string, { character, rules }: Standing): boolean {
  // An expert picks their own class skills, so one who lists none may have picked this.
  if (character.level("expert") && !character.actor.classSkills) return true;
  const byClasses = [...character.classes.keys()].flatMap((each) => own(rules.classTables, each)?.skills ?? []);
  return [...character.classSkills, ...byClasses].includes(canonicalSkill(rules, id));
}

function classLimit({ exclusiveTo, trainedOnly, name, id, cite }: Skill): Need[] {
  if (!exclusiveTo || !trainedOnly) return [];
  return [
    {
      classes: exclusiveTo,
      when: (standing) => !mayHaveAdded(id, standing),
      // The first list that `Intl` words is slow, so none is worded at load.
      get reason() {
        return `Only the ${listOf(exclusiveTo)} ${exclusiveTo.length > 1 ? "classes" : "class"} can learn ${name}.`;
      },
      cite,
    },
  ];
}

/** A skill that cannot be aided blocks the aid task itself, and any other task that counts helpers. */
function aidBan({ noAid, cite }: Skill, { general }: Draft): Rule[] {
  if (!noAid) return [];
  return [{ when: ({ inputs }) => general === "aid" || inputs.helpers !== 0, reason: noAid, cite }];
}

/** The draft's own inputs come before its skill's, and override them. An opponent's bonus comes first of all. */
function inputsOf(skill: Skill, { inputs, opposed, combat = false }: Draft): Inputs {
  const own = { ...inputs, ...skill.everyTask?.inputs, ...inputs };
  const general = generalInputs(skill, combat);
  if (!opposed) return { ...own, ...general };
  const { opponentBonus, opponentNpc } = opposedInputs(opposed);
  return { opponentBonus, ...own, opponentNpc, ...general };
}

/** Completes a draft with what its skill and the general rules give to every task. */
export function defineTask(skill: Skill, verb: string, draft: Draft): Task {
  const cite = draft.cite ?? skill.cite;
  const shared: SharedSpec = skill.everyTask ?? {};
  const rulesOf = (key: "blocked" | "needs" | "automatic" | "noTake10" | "alwaysTake10" | "notes"): readonly Rule[] => [
    ...(shared[key] ?? []).map((rule) => ({ cite: skill.cite, ...rule })),
    ...(draft[key] ?? []).map((rule) => ({ cite, ...rule })),
  ];
  const { opposed } = draft;
  const main = draft.main ?? Object.keys(draft.inputs ?? {}).slice(0, 3);
  return {
    ...draft,
    id: `${skill.id}.${verb}`,
    skill,
    cite,
    inputs: inputsOf(skill, draft),
    main: opposed ? ["opponentBonus", ...main] : main,
    dc: defineTerms(draft.dc, cite),
    bonus: [
      ...defineTerms(draft.bonus, cite),
      ...defineTerms(shared.bonus, skill.cite),
      ...GENERAL_BONUS,
      ...defineTerms(draft.bonusLimits, cite),
    ],
    opposed: opposed && { ...opposed, terms: defineTerms(opposed.terms, cite) },
    blocked: [...rulesOf("blocked"), ...aidBan(skill, draft)],
    needs: [...(draft.untrained ? [] : classLimit(skill)), ...rulesOf("needs")],
    automatic: rulesOf("automatic"),
    noTake10: rulesOf("noTake10"),
    alwaysTake10: rulesOf("alwaysTake10"),
    notes: rulesOf("notes"),
    reads: [...(shared.reads ?? []), ...(draft.reads ?? [])],
    involves: { ...(draft.time === REACTION && { reaction: true }), ...draft.involves },
    secret: draft.secret ?? false,
    fields: draft.fields ?? {},
    outcomes: draft.outcomes ?? { failure: "Fails", success: "Succeeds" },
  };
}

type SpecialtyInput<Header> = Header extends readonly string[] ? { readonly specialty: ChoiceInput } : None;

export type Defined<Shared extends Inputs, Drafts> = { readonly skill: Skill } & {
  readonly [Verb in keyof Drafts]: Drafts[Verb] extends Draft<infer I, infer F>
    ? Task<I & Shared & GeneralInputs, F>
    : never;
};

/**
 * Makes a skill and its tasks. The key `hopUp` becomes the task "jump.hop-up".
 * A skill that is rolled also gains the tasks "check" and "aid".
 */
export function defineSkill<
  Drafts extends Readonly<Record<string, Draft>>,
  Shared extends Inputs = None,
  Specialties extends readonly string[] | undefined = undefined,
>(
  rules: Rules,
  typedSpec: SkillSpec<Shared> & { readonly specialties?: Specialties },
  drafts: Drafts,
): Defined<Shared & SpecialtyInput<Specialties>, Drafts> {
  const spec = typedSpec as SkillSpec;
  const cite = spec.cite ?? `${rules.source}, ${toName(spec.id)}`;
  const header = {
    trainedOnly: false,
    armorPenalty: 0,
    effects: [],
    references: [],
    gaps: [],
    ...spec,
    name: skillName(rules, spec.id),
    cite,
    rules,
    modifiers: defineTerms([...(spec.modifiers ?? []), skillFocus(rules, spec.id)], cite),
  };
  // The skill's own drafts come first, and one named `check` or `aid` replaces the general task.
  const all = Object.entries<Draft>({
    ...drafts,
    ...(spec.ability && { check: plainCheck(spec), aid: aidAnother(spec) }),
    ...drafts,
  });
  const skill = linkSkill(header, (self) => all.map(([key, draft]) => defineTask(self, toKebabCase(key), draft)));
  const tasks = Object.fromEntries(all.map(([key], index) => [key, skill.tasks[index]]));
  return { ...tasks, skill } as Defined<Shared & SpecialtyInput<Specialties>, Drafts>;
}

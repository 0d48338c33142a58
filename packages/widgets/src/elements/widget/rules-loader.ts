import { type Task as LoadTask, TaskStatus } from "@lit/task";
import type { RulesetId } from "@skillwright/core/internal";
import { oneOf } from "../../base/errors.ts";
import { loadTask } from "../../loading/load-task.ts";
import { pageFileVersion } from "../../loading/page-file.ts";
import { stores } from "../../loading/page-stores.ts";
import { ruleChoiceAt } from "../../loading/rule-choice.ts";
import { type RuleChoice, RuleSource } from "../../loading/rule-source.ts";
import { settingOf } from "../../loading/settings.ts";
import type { Given, Settings } from "../../views/form/context.ts";
import { setting } from "../../views/form/reader.ts";
import type { Host, Tag, Widget } from "./widget.ts";

/** The reader takes another ruleset for one widget, or with none, the page's again. */
export function borrowRuleset({ element, change }: Host, rulesetId?: RulesetId): void {
  change(setting({ borrowed: rulesetId && { rulesetId, insteadOf: settingOf(element, "ruleset") } }));
}

/** Loads the rules that a widget wants, as its page, its party and its reader have chosen them. */
export class RulesLoader {
  readonly task: LoadTask<readonly unknown[], unknown>;
  readonly #element: Tag;
  #source: RuleSource | undefined;

  constructor(element: Tag, widget: Widget) {
    this.#element = element;
    const dependsOn = (): unknown[] => {
      const { given } = element;
      const choice = this.#choice(widget, given);
      const version = choice.houseRules && pageFileVersion(element, choice.houseRules);
      return [JSON.stringify([widget.wanted?.(given), choice]), version];
    };
    this.task = loadTask(element, dependsOn, async () => {
      const { given } = element;
      this.#source = new RuleSource(element, this.#choice(widget, given));
      const loaded = await widget.load(this.#source, given);
      element.addInputs(widget.inputNames?.(loaded) ?? []);
      return loaded;
    });
  }

  get source(): RuleSource | undefined {
    return this.#source;
  }

  /** Undefined until they have come. Throws why they did not. */
  get loaded(): unknown {
    const { status, value, error } = this.task;
    if (status === TaskStatus.ERROR) throw error;
    return status === TaskStatus.COMPLETE ? value : undefined;
  }

  /** Throws a PageError for a setting that is misspelt. */
  settings(given: Given): Settings {
    return {
      units: oneOf("units", settingOf(this.#element, "units"), ["imperial", "metric"]),
      layout: oneOf("layout", settingOf(this.#element, "layout"), ["card", "line"]),
      rulesetId: this.#source?.builtInId,
      houseRules: this.#source?.houseRulesInUse,
      warning: this.#source?.warning,
      isRulesetBorrowed: given.reader.borrowed !== undefined,
    };
  }

  #choice(widget: Widget, given: Given): RuleChoice {
    const { borrowed } = given.reader;
    if (borrowed) return { ruleset: borrowed.rulesetId, houseRules: undefined, isRulesetNearer: true };
    const { ruleset, houseRules } = this.#element;
    const ofParty = widget.followsPartyRuleset?.(given) ? stores().party.value.ruleset : undefined;
    return ruleChoiceAt(this.#element, { ruleset: ruleset || ofParty, houseRules });
  }
}

import { type Task as LoadTask, TaskStatus } from "@lit/task";
import type { Task, Units } from "@skillwright/core";
import { own } from "@skillwright/core/internal";
import type { ReactiveController } from "lit";
import { PageError } from "../base/errors.ts";
import type { RulesElement } from "../base/rules-element.ts";
import { inheritedSetting } from "../base/settings.ts";
import { readInputs } from "../check/read-check.ts";
import { memberActor, namesActor } from "../chips/member-actor.ts";
import { isBlank, textOf } from "../form/entries.ts";
import type { FormController } from "../form/form-controller.ts";
import { loadPartyReader } from "../loading/library.ts";
import { loadTask } from "../loading/load-task.ts";
import { encodingWarning, loadPageFile, pageFileVersion } from "../loading/page-file.ts";
import { rulesetName } from "../loading/rule-source.ts";
import { type Member, type Party, PartyError, readParty } from "./format.ts";
import { memberCalled } from "./names.ts";
import { withPersonalInputs } from "./personal.ts";
import { partyStore } from "./store.ts";

/** The party as one widget sees it. */
export interface PartyView {
  /** Each as they stand right now: the actor has the own bonuses that are on. */
  readonly members: readonly Member[];
  /** The member that the `member` entry names. */
  readonly chosen: Member | undefined;
  /** Why there is none, although the entry names one. */
  readonly missing: string | undefined;
  /** Says that the party was built under another ruleset than the widget's. */
  readonly otherRuleset: string | undefined;
}

/** A URL, an inline script's id, or the party itself. */
type PartySource = string | object | undefined;

type Host = RulesElement<unknown, unknown>;

const findMember = (members: readonly Member[], wanted: string): Member | undefined =>
  members.find(({ id }) => id === wanted) ?? memberCalled(members, wanted);

/** The author's party, wherever on the page it is given. */
export function pagePartySource(widget: Element): string | undefined {
  const tags = [...document.getElementsByTagName("skill-party")];
  return inheritedSetting(widget, "party") || tags.map((tag) => tag.getAttribute("party")).find(Boolean) || undefined;
}

/** Keeps a widget in step with the reader's party, and brings the author's to a reader who has none. */
export class PartyController implements ReactiveController {
  readonly #host: Host;
  readonly #form: FormController;
  readonly #pageParty: LoadTask<readonly unknown[], Party | undefined>;
  readonly #onChange = (): void => this.#host.requestUpdate();

  constructor(host: Host, form: FormController, source: () => PartySource = () => pagePartySource(host)) {
    this.#host = host;
    this.#form = form;
    const dependsOn = (): unknown[] | undefined => {
      const given = source();
      if (!given) return undefined;
      return [given, typeof given === "string" && pageFileVersion(host, given.trim())];
    };
    this.#pageParty = loadTask(host, dependsOn, () => this.#loadPageParty(source()));
    const linkRead = (): Promise<void> | undefined => partyStore().linkRead;
    const link = loadTask(
      host,
      () => linkRead() && [linkRead()],
      async () => linkRead(),
    );
    host.loadTasks.add(this.#pageParty).add(link);
    host.addController(this);
  }

  hostConnected(): void {
    partyStore().addEventListener("change", this.#onChange);
  }

  hostDisconnected(): void {
    partyStore().removeEventListener("change", this.#onChange);
  }

  get pageParty(): Party | undefined {
    return this.#pageParty.status === TaskStatus.COMPLETE ? this.#pageParty.value : undefined;
  }

  /** The party's ruleset, for a widget that follows it. A character whom the page describes is not the party's. */
  get ruleset(): string | undefined {
    const showsOwnActor = this.#pageNamesActor && isBlank(this.#form.entry("member"));
    return showsOwnActor ? undefined : partyStore().party.ruleset;
  }

  get otherRuleset(): string | undefined {
    const { ruleset, members } = partyStore().party;
    if (!ruleset || ruleset === this.#host.builtInRuleset || members.length === 0) return undefined;
    return `The party is built for ${rulesetName(ruleset)}.`;
  }

  get pagePartyWarning(): string | undefined {
    return encodingWarning(JSON.stringify(this.pageParty ?? ""), "This page's party");
  }

  get pagePartyError(): Error | undefined {
    return this.#pageParty.status === TaskStatus.ERROR ? (this.#pageParty.error as Error) : undefined;
  }

  /** The page has said who acts, by a member's name or by a fact of their sheet. */
  get #pageNamesActor(): boolean {
    return [...this.#form.pageEntries].some(([name, entry]) =>
      name === "member" ? !isBlank(entry) : namesActor(name),
    );
  }

  /** With `followsReader`, the reader's own character acts unless the page names one. */
  view(followsReader: boolean): PartyView {
    const { party, ownMember } = partyStore();
    const members = party.members.map((member) => ({ ...member, actor: memberActor(member) }));
    const reader = members.find(({ id }) => id === ownMember?.id);
    const entry = this.#form.entry("member");
    const wanted = textOf(entry).trim();
    const seen = { members, otherRuleset: this.otherRuleset };
    if (!wanted)
      return { ...seen, chosen: followsReader && !this.#pageNamesActor ? reader : undefined, missing: undefined };
    const chosen = findMember(members, wanted);
    // A member whom the reader picked and has since removed is no one's mistake.
    return { ...seen, chosen, missing: chosen || entry?.origin === "reader" ? undefined : this.#whyMissing(wanted) };
  }

  /** Where the page names who acts, the reader's choice is for this widget alone. Otherwise it holds for the site. */
  choose(memberId: string, units: Units): void {
    if (this.#pageNamesActor) this.#form.enter({ member: memberId }, units);
    else partyStore().chooseOwnMember(memberId);
  }

  /** Saves with a member what the reader has just entered, where it is the member's own, as tools are. */
  keepPersonal(member: Member, task: Task, names: readonly string[]): void {
    const entered = [...this.#form.readerEntries].filter(
      ([name]) => names.includes(name) && own(task.inputs, name)?.personal,
    );
    const inputs = readInputs(task, new Map(entered), new Map());
    if (Object.keys(inputs).length === 0) return;
    const store = partyStore();
    store.act(() => store.changeMember(member.id, (old) => withPersonalInputs(old, task, inputs)));
    // From now on the widget follows the party, unless the reader is still typing or the page would speak over it.
    const isSettled = (name: string): boolean => typeof inputs[name] !== "number" && !this.#form.pageEntries.has(name);
    this.#form.forget(Object.keys(inputs).filter(isSettled));
  }

  #whyMissing(wanted: string): string {
    if (this.#pageParty.status === TaskStatus.PENDING) return `Waiting for "${wanted}": the party is loading.`;
    const why = this.pagePartyError?.message ?? partyStore().stored.problem;
    return [`The party has no one called "${wanted}".`, why].filter(Boolean).join(" ");
  }

  async #readPageParty(source: PartySource): Promise<Party> {
    if (typeof source !== "string") return readParty(JSON.stringify(source));
    const [reader, text] = await Promise.all([loadPartyReader(), loadPageFile(this.#host, source.trim(), "The party")]);
    return reader.readPartyFile(text);
  }

  async #loadPageParty(source: PartySource): Promise<Party> {
    try {
      const party = await this.#readPageParty(source);
      // A link is the reader's own choice, so it goes first.
      await partyStore().linkRead;
      if (partyStore().isUntouched) partyStore().takeFirst(party);
      return party;
    } catch (error) {
      throw error instanceof PartyError ? new PageError(`This page's party cannot be read. ${error.message}`) : error;
    }
  }
}

// What the reader can do in any widget.
import type { FormActions } from "../../templates/parts/live.ts";
import type { Form } from "../../views/form/form.ts";
import { entering, inTurn, opening, type Step, setting } from "../../views/form/reader.ts";
import type { ChipEdit } from "../../views/people/chip-edits.ts";
import { takenAwayBy } from "../../views/people/chip-search.ts";
import { type Owner, ownerKey, widgetChips } from "../../views/people/owners.ts";
import { pageNamesActor } from "../../views/people/party-view.ts";
import { borrowRuleset } from "../widget/rules-loader.ts";
import type { Host } from "../widget/widget.ts";
import { copyText } from "./clipboard.ts";
import { safekeepingActions } from "./safekeeping.ts";
import { chooseOwnMember, editMember, orRefuse } from "./saving.ts";

export type SkillEventType = "skill-change" | "skill-roll";

export function announce({ element }: Host, type: SkillEventType, detail: object): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** What was said of the last action is no longer news. */
export const movingOn: Step = setting({ news: undefined, refusal: undefined, removedChip: undefined });

/** `onAct` hears of each change to the question. */
export function formActions(host: Host, view: Form, onAct?: () => void): FormActions {
  const act = (step: Step): void => {
    host.change(inTurn(movingOn, step));
    onAct?.();
  };
  const editChips = (owner: Owner, edit: ChipEdit): void => {
    const { keptIn, id } = owner;
    act(entering(keptIn === "widget" ? widgetChips(edit(owner)) : {}));
    if (keptIn !== "widget") orRefuse(host, () => editMember(host, keptIn, id, edit));
  };
  return {
    ...safekeepingActions,
    loadedHelp: host.loadedHelp(),
    act,
    enter(changes) {
      // Where the page names who acts, the reader's choice is for this widget alone. Otherwise it holds for the site.
      const isForSite = "member" in changes && !pageNamesActor(view.context.page);
      act(entering(isForSite ? {} : changes, view.units));
      if (isForSite) chooseOwnMember(host, String(changes.member));
    },
    show: host.change,
    setOpen: (panel, isOpen) => host.change(opening(panel, isOpen)),
    focus: host.focus,
    editChips,
    removeChip(owner, { name, remove }) {
      editChips(owner, remove);
      host.change(setting({ removedChip: { ownerKey: ownerKey(owner), name, holder: takenAwayBy(remove, owner) } }));
    },
    async copy(text) {
      const isCopied = await copyText(text, host.element);
      host.change(setting({ news: `${isCopied ? "Copied" : "Could not copy. Select this"}: ${text}` }));
    },
    borrowRuleset: (rulesetId) => borrowRuleset(host, rulesetId),
  };
}

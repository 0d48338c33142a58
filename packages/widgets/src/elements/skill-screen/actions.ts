import { stores } from "../../loading/page-stores.ts";
import { removing, restoring } from "../../stores/log.ts";
import type { RowActions } from "../../templates/parts/live.ts";
import type { ScreenActions } from "../../templates/screen/live-screen.ts";
import { entering } from "../../views/form/reader.ts";
import { OPPONENT_ENTRY } from "../../views/people/opponents.ts";
import { openingBestHelp } from "../../views/rolls/steps.ts";
import { switchingColumn } from "../../views/screen/columns.ts";
import { asking, type ScreenReader, type ScreenView } from "../../views/screen/screen-view.ts";
import { copyText } from "../actions/clipboard.ts";
import { save } from "../actions/saving.ts";
import type { Host } from "../widget/widget.ts";

export function screenActions(host: Host<ScreenReader, ScreenView>, view: ScreenView, rows: RowActions): ScreenActions {
  const { question, ruleset, columns } = view;
  const reader: ScreenReader = view.context.reader;
  return {
    ask(asked) {
      host.change(asking(asked));
      const { asksWhatHelps, check } = host.view() ?? {};
      if (asksWhatHelps && check) host.change(openingBestHelp(check.roll));
    },
    rollForAll(asked) {
      if (asked && asked.skillName !== question.skillName) host.change(asking(asked));
      const check = host.view()?.check;
      if (check) rows.throwForAll(check.roll, check.take ?? "roll");
      host.afterDrawing(() => host.element.shadowRoot?.querySelector(".outcome")?.scrollIntoView({ block: "nearest" }));
    },
    chooseOpponent(id) {
      host.change(asking({ ...reader.question, ...(question.skillName && { place: 0 }) }));
      host.change(entering({ [OPPONENT_ENTRY]: id }));
    },
    switchColumn: (skill, isOn) => save(host, "columns", switchingColumn(ruleset, columns, skill, isOn)),
    async copyLog(text) {
      const logNews = (await copyText(text, host.element)) ? "Copied." : "This browser would not copy it.";
      host.change((now) => ({ ...now, logNews }));
    },
    clearLog() {
      const { items } = stores().log.value;
      save(host, "log", removing(items));
      host.change((now) => ({ ...now, cleared: [...(now.cleared ?? []), ...items], logNews: undefined }));
    },
    undoClearLog() {
      save(host, "log", restoring(reader.cleared ?? []));
      host.change((now) => ({ ...now, cleared: undefined }));
    },
  };
}

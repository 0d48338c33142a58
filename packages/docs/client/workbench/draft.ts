import { HouseRulesError, loadHouseRules } from "@skillwright/core/house-rules";
import { applyEdits, modify, parse } from "jsonc-parser";
import { recall, remember } from "../storage.ts";

const BLANK = '{\n  "format": 1,\n  "name": "My house rules",\n  "extends": "srd35"\n}\n';
const FORMATTING = { formattingOptions: { insertSpaces: true, tabSize: 2 } };

/** The text being edited, and the last text that loaded. */
export class Draft {
  /** The texts that the form or a file replaced, for undoing. */
  history = [];

  constructor() {
    for (const text of [BLANK, recall("good-draft"), recall("draft")].filter((each) => each !== undefined))
      this.read(text);
  }

  read(text) {
    this.text = text;
    try {
      this.ruleset = loadHouseRules(text);
      this.good = text;
      this.problems = [];
    } catch (error) {
      this.problems =
        error instanceof HouseRulesError ? error.problems : [{ line: 1, offset: 0, length: 0, message: error.message }];
    }
  }

  write(text) {
    this.read(text);
    this.isUnsaved = !(remember("draft", text) && remember("good-draft", this.good));
  }

  replace(text) {
    this.history.push(this.text);
    this.write(text);
  }

  undo() {
    this.write(this.history.pop());
  }

  get(path) {
    return path.reduce((value, key) => value?.[key], parse(this.good));
  }

  /** Changes one value, and leaves the rest of the text and its comments alone. Undefined removes it. */
  set(path, value) {
    this.replace(applyEdits(this.text, modify(this.text, path, value, FORMATTING)));
  }
}

// A browser cannot be made to race, so these tabs play any order of events on the shelves themselves.
import { Shelf } from "../client/workbench/drafts/shelf.ts";
import { StoredDrafts } from "../client/workbench/drafts/stored.ts";

/** As in a browser, a tab sees its own write at once, and another's only when it hears. `room` counts drafts. */
export function browser(texts = {}) {
  const tabs = [];
  const shared = { texts, room: Infinity, written: [], open, settle };

  function open(id = null) {
    const seen = { ...texts };
    const listeners = [];
    const news = new Set();
    const place = (name) => ({
      read: () => seen[name] ?? null,
      write(text) {
        if (text !== null && Object.keys({ ...texts, [name]: text }).length > shared.room) return false;
        for (const each of [texts, seen]) {
          if (text === null) delete each[name];
          else each[name] = text;
        }
        shared.written.push(name);
        for (const other of tabs) if (other.news !== news) other.news.add(name);
        return true;
      },
      watch: (listener) => listeners.push({ name, listener }),
    });
    function hear() {
      for (const name of [...news]) {
        news.delete(name);
        if (name in texts) seen[name] = texts[name];
        else delete seen[name];
        for (const each of [...listeners]) if ((each.name ?? name) === name) each.listener();
      }
    }
    const folder = { names: () => Object.keys(seen), at: place, watch: (listener) => listeners.push({ listener }) };
    const stored = new StoredDrafts(folder);
    const shelf = Object.assign(new Shelf(stored, id), { stored, news, hear });
    tabs.push(shelf);
    return shelf;
  }

  /** Until no tab has more to hear. */
  function settle() {
    for (let round = 0; tabs.some(({ news }) => news.size > 0); round++) {
      if (round > 50) throw new Error("The tabs go on writing.");
      for (const tab of tabs) tab.hear();
    }
  }
  return shared;
}

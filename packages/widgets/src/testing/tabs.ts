/**
 * One key of a browser's storage, and its tabs. As in a browser, each tab sees its own write at once, and another's
 * only when `deliver` brings the news.
 */
export function browser(text = null) {
  const tabs = [];
  const shared = { text, isFull: false, tab, deliver };

  function tab() {
    const own = { text: shared.text, hasNews: false, listeners: [] };
    tabs.push(own);
    return {
      read: () => own.text,
      write(next) {
        if (shared.isFull && next !== null) return false;
        shared.text = own.text = next;
        for (const other of tabs) other.hasNews ||= other !== own;
        return true;
      },
      watch: (listener) => own.listeners.push(listener),
    };
  }

  /** To one tab by its number, or to all until there is no more. */
  function deliver(number) {
    const told = (number === undefined ? tabs : [tabs[number]]).filter(({ hasNews }) => hasNews);
    for (const own of told) Object.assign(own, { text: shared.text, hasNews: false });
    for (const own of told) for (const listener of own.listeners) listener();
    if (number === undefined && told.length > 0) deliver();
  }
  return shared;
}

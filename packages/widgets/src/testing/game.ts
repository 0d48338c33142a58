const ISA = { id: "i", actor: { name: "Isa", totals: { spot: 6, listen: 4, climb: 9, hide: 9, tumble: 12 } } };
const BRAK = { id: "b", actor: { name: "Brak", abilities: { str: 16 }, totals: { spot: -1, climb: 4 } } };
const LOOKOUT = { id: "l", actor: { name: "Lookout", totals: { spot: 5, listen: 3, hide: 4, bluff: 1 } } };

export const storeList = (key, ...items) => localStorage.setItem(key, JSON.stringify({ version: 1, items }));
export const storedList = (key) => JSON.parse(localStorage.getItem(key))?.items ?? [];

/** Gives each test a party of two, one opponent and an empty log. */
export function useTable() {
  beforeEach(() => {
    localStorage.clear();
    localStorage.setItem("skill-party", JSON.stringify({ version: 1, name: "", members: [BRAK, ISA] }));
    storeList("skill-opponents", LOOKOUT);
  });
  afterEach(() => localStorage.clear());
}

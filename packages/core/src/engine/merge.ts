/**
 * `{ ...base, ...changes }`, for what is kept and read often. In Node 20 an object that opens with a spread gets a
 * hidden class of its own, which takes memory and makes every read of it slow.
 */
export const merge = <Base, Changes>(base: Base, changes: Changes): Base & Changes => ({
  __proto__: Object.prototype,
  ...base,
  ...changes,
});

const NOTHING: readonly never[] = [];

/** Lists end to end. A spread would leave spare room in each, and most of a task's lists are empty or borrowed. */
export const joined = <Item>(...lists: (readonly Item[] | undefined)[]): readonly Item[] =>
  lists.reduce<readonly Item[]>((all, list) => (list?.length ? (all.length ? all.concat(list) : list) : all), NOTHING);

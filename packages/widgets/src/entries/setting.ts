// What every page of the docs site shares with the widgets. None of it is promised.
export { inLocalStorage, type Place } from "../storage/place.ts";
export { Setting } from "../storage/setting.ts";

// What the workbench and the Table share with the widgets. None of it is promised.
export { download } from "../storage/download.ts";
export { type Folder, folderInLocalStorage } from "../storage/folder.ts";
export { type Damaged, DataError, type Format } from "../storage/format.ts";
export { newId } from "../storage/ids.ts";
export { askToPersist, type Place } from "../storage/place.ts";
export { type Edit, Store } from "../storage/store.ts";

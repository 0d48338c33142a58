// What the Table reads of the reader's party. None of it is promised.

export { PARTY_KEY } from "../base/names.ts";
export { linkIn } from "../party/address.ts";
export { PARTY_FORMAT } from "../party/format.ts";

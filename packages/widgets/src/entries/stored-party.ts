// What the Table reads of the reader's party. None of it is promised.
export { linkIn } from "../party/address.ts";
export { PARTY_FORMAT, PARTY_KEY } from "../party/format.ts";

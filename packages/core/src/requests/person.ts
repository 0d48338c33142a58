/** Someone at the table, whom a request may name. */
export interface Person {
  /** The caller's own. It is only handed back. */
  readonly id: string;
  readonly name: string;
  readonly side: "party" | "opponents";
}

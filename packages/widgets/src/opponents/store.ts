import { requireActor } from "@skillwright/core/internal";
import type { Member } from "../party/format.ts";
import { isText, StoredList } from "../storage/stored-list.ts";

/** Someone whom the party faces. */
export type StoredOpponent = Pick<Member, "id" | "actor">;

/** The DM's opponents. They have a key of their own, so that no link or file of the party can hold them. */
export const opponentList: StoredList<StoredOpponent> = new StoredList<StoredOpponent>(
  "skill-opponents",
  ({ id, actor = {} }) => {
    requireActor(actor);
    return isText(id) && isText(actor.name);
  },
);

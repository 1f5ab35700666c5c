import type { RoomRequest, Snapshot } from "$lib/wire";

/** What every piece of a room is given. */
export interface RoomProps {
  room: Snapshot;
  /** Resolves once the server has saved the request, and rejects with the reason if it refuses. */
  send: (request: RoomRequest) => Promise<unknown>;
}

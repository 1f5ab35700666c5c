import { api } from "$lib/api";
import { navigate } from "$lib/router.svelte";
import type { RoomLink } from "$lib/wire";

/** Go to the table that a route finds or makes. Throws `ApiError`. */
export async function sitDown(path: string, body?: object): Promise<void> {
  navigate(`/t/${(await api.post<RoomLink>(path, body)).id}`);
}

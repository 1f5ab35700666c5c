import { api } from "$lib/api";
import { STANDARD_RULES, type Level } from "$lib/house";
import { navigate } from "$lib/router.svelte";
import { inLocalStorage } from "$lib/local-storage.svelte";
import type { RoomLink } from "$lib/wire";

/** The level and house rules of this player's next game. */
export const nextGame = inLocalStorage("next-game", {
  level: "beginner" as Level,
  rules: { ...STANDARD_RULES },
});

/** Make a room and go to it. Throws `ApiError` if the server will not. */
export async function startGame(friends: boolean): Promise<void> {
  const { level, rules } = nextGame;
  const room = await api.post<RoomLink>("/api/rooms", { friends, level, rules });
  navigate(`/t/${room.id}`);
}

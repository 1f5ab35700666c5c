import { SEATS, type Seat } from "$lib/cards";
import type { Snapshot } from "$lib/wire";
import { t } from "$lib/words";

/** Each name is isolated, so that one written right to left keeps its place in the list. */
export function isolated(names: string[]): string[] {
  return names.map((name) => `\u2068${name}\u2069`);
}

/** Who is away or awaited, and the seconds until the table moves on if `text` leads up to them. */
export function waitingLine(room: Snapshot): { text: string; seconds?: number } {
  const { seats, you, seconds_left: seconds } = room;
  const names = (some: Seat[]) => isolated(some.map((seat) => seats[seat].name));
  const people = room.waiting_for.filter((seat) => seats[seat].computer === null);
  const mine = you.seat !== null && people.includes(you.seat);

  if (room.paused) return { text: t("room-paused-until-player") };
  if (seconds !== null && room.game?.deal.phase === "scored")
    return { text: t("room-next-hand-in"), seconds };
  if (seconds !== null && mine) return { text: t("room-your-time"), seconds };
  for (const seat of people) {
    const cover = seats[seat].cover_in;
    if (cover !== null && seat !== you.seat && cover < (seconds ?? Infinity)) {
      const [player] = names([seat]);
      return {
        text: seats[seat].away
          ? t("room-away-cover", { player })
          : t("room-quiet-cover", { player }),
        seconds: cover,
      };
    }
  }
  const keen = SEATS.filter((seat) => seats[seat].computer === null && !people.includes(seat));
  if (room.game?.over && mine && keen.length)
    return { text: t("room-want-rematch", { players: names(keen) }) };
  if (seconds !== null) return { text: t("room-time-for", { players: names(people) }), seconds };

  const covered = SEATS.filter((seat) => seats[seat].covered);
  if (covered.length) return { text: t("room-covering-for", { players: names(covered) }) };
  const away = SEATS.filter((seat) => seats[seat].away);
  if (away.length) return { text: t("room-are-away", { players: names(away) }) };
  if (!you.seat) return { text: t("room-you-are-watching") };
  const watchers = room.members.filter(({ seat, away }) => !seat && !away);
  if (watchers.length > 1)
    return { text: t("room-people-are-watching", { count: watchers.length }) };
  return {
    text: watchers.length ? t("room-is-watching", { player: isolated([watchers[0].name])[0] }) : "",
  };
}

import { SEATS, type Seat } from "$lib/cards";
import type { Snapshot } from "$lib/wire";
import { listed } from "$lib/words";

/** Each name is isolated, so that one written right to left keeps its place in the list. */
export function namesInWords(names: string[]): string {
  return listed(names.map((name) => `\u2068${name}\u2069`));
}

/** Who is away or awaited, and the seconds until the table moves on if `text` leads up to them. */
export function waitingLine(room: Snapshot): { text: string; seconds?: number } {
  const { seats, you, seconds_left: seconds } = room;
  const names = (some: Seat[]) => namesInWords(some.map((seat) => seats[seat].name));
  const people = room.waiting_for.filter((seat) => seats[seat].computer === null);
  const mine = you.seat !== null && people.includes(you.seat);

  if (room.paused) return { text: "Paused until a player is here." };
  if (seconds !== null && room.game?.deal.phase === "scored")
    return { text: "Next hand in", seconds };
  if (seconds !== null && mine) return { text: "Your time", seconds };
  for (const seat of people) {
    const cover = seats[seat].cover_in;
    if (cover !== null && seat !== you.seat && cover < (seconds ?? Infinity)) {
      const state = seats[seat].away ? "is away" : "has gone quiet";
      return { text: `${names([seat])} ${state}. A computer covers in`, seconds: cover };
    }
  }
  const keen = SEATS.filter((seat) => seats[seat].computer === null && !people.includes(seat));
  if (room.game?.over && mine && keen.length)
    return { text: `${names(keen)} ${keen.length > 1 ? "want" : "wants"} a rematch.` };
  if (seconds !== null) return { text: `Time for ${names(people)}`, seconds };

  const covered = SEATS.filter((seat) => seats[seat].covered);
  if (covered.length) return { text: `A computer is covering for ${names(covered)}.` };
  const away = SEATS.filter((seat) => seats[seat].away);
  if (away.length) return { text: `${names(away)} ${away.length > 1 ? "are" : "is"} away.` };
  if (!you.seat) return { text: "You are watching." };
  const watchers = room.members.filter(({ seat, away }) => !seat && !away);
  if (watchers.length > 1) return { text: `${watchers.length} people are watching.` };
  return { text: watchers.length ? `${namesInWords([watchers[0].name])} is watching.` : "" };
}

import type { HistoryGame } from "$lib/wire";

const dateOf = ({ at }: HistoryGame) => new Date(at * 1000).toDateString();

/**
 * The history's panels, from its entries, newest first. A game that spans two pages comes as two
 * entries, and each try against par as a game of one hand: a day's tries share a panel.
 */
export function panelsOf(entries: readonly HistoryGame[]): HistoryGame[] {
  const panels = new Map<string, HistoryGame>();
  for (const entry of entries) {
    const key = entry.kind === "duplicate" ? dateOf(entry) : entry.id;
    const panel = panels.get(key) ?? { ...entry, hands: [] };
    const fresh = entry.hands.filter((hand) => !panel.hands.some(({ id }) => id === hand.id));
    panels.set(key, { ...panel, hands: [...panel.hands, ...fresh] });
  }
  return [...panels.values()].map(({ hands, ...panel }) => ({
    ...panel,
    hands:
      panel.kind === "duplicate"
        ? hands.reverse().map((hand, index) => ({ ...hand, number: index + 1 }))
        : hands.sort((a, b) => a.number - b.number),
  }));
}

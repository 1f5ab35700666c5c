import { api, ApiError } from "$lib/api";
import type { Card } from "$lib/cards";
import { STANDARD_RULES } from "$lib/house";
import { inLocalStorage } from "$lib/local-storage.svelte";
import type { AdviceOut, Draft, SetUpOut } from "$lib/wire";
import { Attempt } from "../room/attempt.svelte";

export const HAND_SIZE = 13;
export const PASS_SIZE = 3;

const BLANK: Draft = {
  seat: "S",
  direction: "left",
  rules: STANDARD_RULES,
  scores: [0, 0, 0, 0],
  cards: [],
  leader: null,
};
const kept = inLocalStorage("position", { draft: BLANK });

/** A position being set up. The server judges each change, and a refused one changes nothing. */
export class Editor {
  shown = $state.raw<SetUpOut>();
  advice = $state.raw<AdviceOut>();
  readonly editing = new Attempt();
  readonly asking = new Attempt();
  #queue = Promise.resolve(true);

  /** Show the position that this browser had last, or a blank one if that no longer reads. */
  open() {
    return this.#update(() =>
      lay(kept.draft).catch((error) => {
        if (error instanceof ApiError && error.status >= 400 && error.status < 500)
          return lay(BLANK);
        throw error;
      }),
    );
  }

  /** Resolves to whether the change was accepted. Quick taps each build on the one before. */
  change(edit: (draft: Draft) => Partial<Draft>) {
    return this.#update(() => lay({ ...kept.draft, ...edit(kept.draft) }));
  }

  /** Add the next card; or take back one of those being dealt, passed or received. */
  tap(card: Card) {
    return this.change(({ cards }) => {
      const at = this.shown?.chosen.includes(card) ? cards.lastIndexOf(card) : -1;
      return { cards: at < 0 ? [...cards, card] : cards.filter((_, place) => place !== at) };
    });
  }

  undo() {
    return this.change(({ cards, direction, leader }) => {
      const own = HAND_SIZE + (direction === "none" ? 0 : 2 * PASS_SIZE);
      return leader && cards.length <= own ? { leader: null } : { cards: cards.slice(0, -1) };
    });
  }

  clear() {
    return this.change(() => ({ seat: BLANK.seat, cards: [], leader: null }));
  }

  /** Throws the refusal, which belongs beside the text. */
  async paste(text: string, plays: string) {
    const read = await api.post<SetUpOut>("/api/position/pasted", { text, plays });
    await this.#update(async () => read);
  }

  ask() {
    const asked = this.shown;
    this.editing.error = "";
    return this.asking.run(async () => {
      const advice = await api.post<AdviceOut>("/api/position/advice", { draft: asked?.draft });
      if (asked === this.shown) this.advice = advice;
    });
  }

  #update(fetch: () => Promise<SetUpOut>) {
    return (this.#queue = this.#queue.then(() =>
      this.editing.run(async () => {
        this.shown = await fetch();
        this.advice = undefined;
        this.asking.error = "";
        kept.draft = this.shown.draft;
      }),
    ));
  }
}

const lay = (draft: Draft) => api.post<SetUpOut>("/api/position", { draft });

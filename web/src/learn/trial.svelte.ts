import { api } from "$lib/api";
import type { Card } from "$lib/cards";
import { settings } from "$lib/settings.svelte";
import type { AnswerOut, PuzzleOut } from "$lib/wire";
import { t } from "$lib/words";
import { Attempt } from "../room/attempt.svelte";

export const PASS_SIZE = 3;

/** A player's attempts at one puzzle. Any card may be tried, and only the first one counts. */
export class Trial {
  readonly sending = new Attempt();
  picked = $state.raw<Card[]>([]);
  /** The cards that `latest` is about. */
  tried = $state.raw<Card[]>([]);
  latest = $state.raw<AnswerOut>();
  solved = $state(false);

  constructor(
    readonly puzzle: PuzzleOut,
    private readonly onanswer: (answer: AnswerOut) => void,
  ) {
    this.picked = puzzle.given;
  }

  /** Whether a pass is picked that has not been judged. */
  get ready(): boolean {
    return this.picked.length === PASS_SIZE && this.picked !== this.tried;
  }

  tap(card: Card): void {
    const { scene, given } = this.puzzle;
    if (this.sending.busy) return;
    this.sending.error = "";
    if (!scene.legal.includes(card)) this.sending.error = scene.refusal ?? "";
    else if (given.includes(card)) this.sending.error = t("learn-one-stays-picked");
    else if (scene.passing) this.#pick(card);
    else if (settings.confirmPlay && !this.picked.includes(card)) this.picked = [card];
    else void this.send([card]);
  }

  #pick(card: Card): void {
    const { given } = this.puzzle;
    const own = this.picked.filter((other) => !given.includes(other));
    const chosen = own.includes(card) ? own.filter((other) => other !== card) : [...own, card];
    this.picked = [...given, ...chosen.slice(given.length - PASS_SIZE)];
  }

  async send(cards: Card[]): Promise<void> {
    await this.sending.run(async () => {
      const answer = await api.post<AnswerOut>("/api/puzzles", { id: this.puzzle.id, cards });
      this.tried = cards;
      this.latest = answer;
      this.solved ||= answer.solved;
      if (!this.puzzle.scene.passing) this.picked = [];
      this.onanswer(answer);
    });
  }
}

import type { Card } from "$lib/cards";
import type { AdviceOut, VerdictOut } from "$lib/wire";

export type Ask = (cards?: Card[]) => Promise<AdviceOut>;

/** A move waits no longer than this for the coach's check. */
const CHECK_MS = 2500;

/** The verdict on one card, or on a pass that is among the options. */
export function verdictOn(advice: AdviceOut, cards: readonly Card[]): VerdictOut | undefined {
  return advice.options.find((option) => cards.every((card) => option.cards.includes(card)));
}

/** How many letters the recommendation runs to. */
export function length({ headline, options, aside, doubt }: AdviceOut): number {
  return [headline, options[0].reason, aside, doubt].join("").length;
}

/** The coach's answers about one decision. Each question is sent at most once. */
export class Consultation {
  advice = $state.raw<AdviceOut | null>(null);
  error = $state<string | null>(null);
  /** Whether the player has asked to see the advice. */
  wanted = $state(false);
  #pending: Record<string, Promise<AdviceOut | null>> = {};

  constructor(private readonly ask: Ask) {}

  /** Advice that covers `pass` too, if one is given; null when the coach cannot be reached. */
  fetch(pass: readonly Card[] = []): Promise<AdviceOut | null> {
    if (this.advice && verdictOn(this.advice, pass)) return Promise.resolve(this.advice);
    const key = [...pass].sort().join();
    return (this.#pending[key] ??= this.#send(pass).finally(() => delete this.#pending[key]));
  }

  /** Why a pass or play would be a big mistake; null if it is not, or the coach is slow to say. */
  async objectionTo(cards: readonly Card[]): Promise<string | null> {
    const tooSlow = new Promise<null>((resolve) => setTimeout(resolve, CHECK_MS, null));
    const advice = await Promise.race([this.fetch(cards.length > 1 ? cards : []), tooSlow]);
    const verdict = advice && verdictOn(advice, cards);
    return verdict?.warn ? verdict.reason : null;
  }

  async #send(pass: readonly Card[]): Promise<AdviceOut | null> {
    this.error = null;
    try {
      const advice = await this.ask(pass.length ? [...pass] : undefined);
      if (pass.length || !this.advice) this.advice = advice;
      return advice;
    } catch (error) {
      this.error = error instanceof Error ? error.message : "The coach could not be reached.";
      return null;
    }
  }
}

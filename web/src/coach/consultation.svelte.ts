import { ApiError } from "$lib/api";
import type { Card } from "$lib/cards";
import { whenReachable } from "$lib/reachable";
import type { AdviceOut, VerdictOut } from "$lib/wire";
import { t } from "$lib/words";

/** `unseen` says that the answer is not to be shown, only held ready for a warning. */
export type Ask = (cards?: Card[], unseen?: boolean) => Promise<AdviceOut>;

/** Why a move is queried. There is no reason when the coach could not check it in time. */
export interface Objection {
  reason?: string;
}

/** A move waits no longer than this for the coach's check. */
const CHECK_MS = 2500;

/** The verdict on one card, or on a pass that is among the options. */
export function verdictOn(advice: AdviceOut, cards: readonly Card[]): VerdictOut | undefined {
  return advice.options.find((option) => cards.every((card) => option.cards.includes(card)));
}

/** The coach's answers about one decision. Each question is sent at most once. */
export class Consultation {
  advice = $state.raw<AdviceOut | null>(null);
  error = $state<string | null>(null);
  /** Whether the player has asked to see the advice. */
  wanted = $state(false);
  #pending: Record<string, Promise<AdviceOut | null>> = {};
  #stopRetrying?: () => void;
  #lastPass: readonly Card[] = [];

  constructor(private readonly ask: Ask) {}

  /** Advice that covers `pass` too, if one is given; null when the coach cannot be reached. */
  fetch(pass: readonly Card[] = []): Promise<AdviceOut | null> {
    if (this.advice && verdictOn(this.advice, pass)) return Promise.resolve(this.advice);
    const key = [...pass].sort().join();
    return (this.#pending[key] ??= this.#send(pass).finally(() => delete this.#pending[key]));
  }

  /** Why a pass or play would be a big mistake; null if it is known not to be. */
  async objectionTo(cards: readonly Card[]): Promise<Objection | null> {
    const tooSlow = new Promise<null>((resolve) => setTimeout(resolve, CHECK_MS, null));
    const advice = await Promise.race([this.fetch(cards.length > 1 ? cards : []), tooSlow]);
    if (!advice) return {};
    const verdict = verdictOn(advice, cards);
    return verdict?.warn ? { reason: verdict.reason } : null;
  }

  /** Have the advice that is held said again, as it must be in another language. */
  askAgain(): void {
    if (this.advice) void this.#send(this.#lastPass, true);
  }

  /** The decision is past, so nothing more is asked about it. */
  end(): void {
    this.#stopRetrying?.();
  }

  async #send(pass: readonly Card[], replacing = pass.length > 0): Promise<AdviceOut | null> {
    this.error = null;
    try {
      const advice = await this.ask(pass.length ? [...pass] : undefined);
      if (replacing || !this.advice) [this.advice, this.#lastPass] = [advice, pass];
      return advice;
    } catch (error) {
      this.error = error instanceof Error ? error.message : t("coach-coach-could-not");
      if (error instanceof ApiError && error.status === 0) {
        this.end();
        this.#stopRetrying = whenReachable(() => void this.fetch(pass));
      }
      return null;
    }
  }
}

<!-- @component The line above the hand: what to do now, or why not, and the buttons for it. -->
<script lang="ts">
  import { suitOf } from "$lib/cards";
  import { settings } from "$lib/settings.svelte";
  import Button from "$lib/ui/Button.svelte";
  import type { HandOut } from "$lib/wire";
  import { t } from "$lib/words";
  import type { Command } from "./connection.svelte";
  import { worth } from "./narration";
  import type { Scene } from "./scene";

  interface Props {
    own: HandOut | null;
    scene: Scene;
    /** Why the last tap did nothing. */
    objection: string;
    picked: number;
    onpass: () => void;
    oncommand: (command: Command) => void;
  }
  let { own, scene, objection, picked, onpass, oncommand }: Props = $props();

  const canFinish = $derived(scene.toAct && own?.can_finish && !settings.hidePoints);

  function task(): string {
    const led = scene.trick[0]?.card;
    if (!led) return scene.lastTrick ? t("play-took-trick-so") : t("play-lead-first-trick");
    const suit = suitOf(led);
    const following = own?.legal.some((card) => suitOf(card) === suitOf(led));
    return following ? t("play-follow-suit", { suit }) : t("play-discard", { suit });
  }

  const [headline, detail] = $derived.by(() => {
    if (scene.toAct && scene.passing)
      return [
        [t("play-pick-3-cards"), t("play-pick-2-more"), t("play-pick-1-more"), t("play-ready")][
          picked
        ],
      ];
    if (scene.toAct) {
      if (settings.confirmPlay && picked) return [t("ui-your-turn"), t("play-tap-again-play")];
      if (canFinish) return [t("ui-your-turn"), t("play-no-points-left")];
      return [t("ui-your-turn"), task()];
    }
    if (scene.winning && scene.stake !== null) {
      const cost = settings.hidePoints ? "" : t("play-with-worth", { ...worth(scene.stake) });
      return [t("play-takes-it", { player: scene.personAt(scene.winning) }), cost];
    }
    const others = scene.turn.filter((seat) => seat !== scene.me);
    if (!others.length) return [""];
    const players = others.map(scene.personAt);
    return [
      "",
      scene.caughtUp ? t("play-waiting-for", { players }) : t("play-to-play", { players }),
    ];
  });
</script>

<div class="prompt">
  <div class="words">
    <div role="alert">
      {#if objection}<p class="objection">{objection}</p>{/if}
    </div>
    {#if !objection}
      {#if headline}<b class={{ yours: scene.toAct }}>{headline}</b>{/if}
      <span class="muted">
        {detail}
      </span>
    {/if}
  </div>
  {#if own && scene.passing && scene.toAct}
    <Button variant="primary" class="pass" disabled={picked < 3} onclick={onpass}>
      {t("ui-pass-3-cards")}
    </Button>
  {:else if own && canFinish && !objection}
    <Button
      variant="primary"
      class="finish"
      onclick={() => oncommand({ type: "finish", decision: own.decision })}
    >
      {t("play-finish-hand")}
    </Button>
  {/if}
  {#if own?.can_undo && !scene.passing && !objection}
    <Button
      variant="quiet"
      icon="undo"
      aria-label={t("play-take-back")}
      title={t("play-take-back-last")}
      aria-disabled={!scene.toAct}
      onclick={() => scene.toAct && oncommand({ type: "undo", decision: own.decision })}
    />
  {/if}
</div>

<style>
  .prompt {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px;
  }
  .prompt > :global(.button:is(.pass, .finish)) {
    padding-inline: 0.6em;
  }
  /* A long label takes two lines, before the button takes a row of its own. */
  .prompt > :global(.button.pass) {
    flex: 99 0 5em;
    max-width: max-content;
    padding-block: 0;
  }
  .prompt:has(> :global(.pass)) .words {
    min-width: min-content;
  }
  .prompt > :global(.button.finish) {
    width: min-content;
    padding-block: 0;
    font-size: var(--text-small);
  }
  .words {
    flex: 1 1 5rem;
    align-content: center;
    min-width: 0;
    min-height: 2.5rem;
    font-size: var(--plate-text);
    line-height: 1.25;
  }
  b {
    display: block;
    font: 600 1.25em / 1.2 var(--font-display);
  }
  .yours {
    color: var(--turn);
  }
  .objection {
    width: fit-content;
    margin: 0;
    padding: 0.2em 0.55em;
    border-radius: 10px;
    background: var(--paper);
    color: var(--ink-S);
    font-weight: 500;
    line-height: 1.15;
  }
  @container table (width < 21rem) {
    .prompt > :global(.button.pass) {
      flex-grow: 1;
      max-width: none;
    }
    b {
      font-size: 1.15em;
    }
  }
</style>

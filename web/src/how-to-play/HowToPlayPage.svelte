<script lang="ts">
  import Page from "$lib/ui/Page.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import { rich, t } from "$lib/words";
  import StartButton from "../home/StartButton.svelte";
  import Example from "./Example.svelte";
</script>

<Page title={t("ui-how-to-play")}>
  <section class="panel">
    <h2>{t("how-in-one-minute")}</h2>
    <dl>
      <dt>{t("how-the-goal")}</dt>
      <dd><Rich text={rich("how-score-as-little")} /></dd>
      <dt>{t("ui-your-turn")}</dt>
      <dd>
        {t("how-play-one-card")}
      </dd>
      <dt>{t("how-a-hand")}</dt>
      <dd>
        {t("how-pass-three-cards")}
      </dd>
      <dt>{t("how-the-usual-slip")}</dt>
      <dd>{t("how-leading-heart-too")}</dd>
      <dt>{t("how-first-game")}</dt>
      <dd><Rich text={rich("how-pass-away-qs")} /></dd>
    </dl>
  </section>

  <h2>{t("how-tricks")}</h2>
  <p><Rich text={rich("how-four-people-play")} /></p>
  <Example
    cards={{ "7D": t("how-led"), KD: t("how-takes-it"), AS: t("how-discard"), "9D": "" }}
    marked={["KD"]}
    caption={t("how-diamonds-were-led")}
  />

  <h2>{t("how-passing")}</h2>
  <p>
    {t("how-before-play-everyone")}
  </p>
  <Example
    cards={{
      "3C": t("how-keep"),
      "5D": t("how-keep"),
      QS: t("how-pass"),
      KH: t("how-pass"),
      AH: t("how-pass"),
    }}
    marked={["QS", "KH", "AH"]}
    caption={t("how-low-cards-keep")}
  />

  <h2>{t("how-playing")}</h2>
  <p><Rich text={rich("how-whoever-2c-leads")} /></p>
  <Example
    cards={{ "4C": t("how-may-play"), JC: t("how-may-play"), "8D": "", QS: "", "6H": "" }}
    dimmed={["8D", "QS", "6H"]}
    caption={t("how-club-was-led")}
  />
  <p>
    {t("how-none-suit-may")}
  </p>
  <Example
    cards={{ "5C": t("how-led"), TC: t("how-takes-it"), "8C": "", QS: t("how-you") }}
    marked={["QS"]}
    caption={t("how-no-clubs-left")}
  />
  <p>{t("how-two-limits-apply")}</p>
  <ul>
    <li><Rich text={rich("how-no-heart-no")} /></li>
    <li><Rich text={rich("how-no-heart-may")} /></li>
  </ul>

  <h2>{t("how-scoring")}</h2>
  <p>
    {t("how-after-13-tricks")}
  </p>
  <Example
    cards={{ "2H": "1", AH: "1", QS: "13", KS: "0", AD: "0" }}
    marked={["2H", "AH", "QS"]}
    caption={t("how-any-heart-1")}
  />

  <h2>{t("how-shooting-the-moon")}</h2>
  <p><Rich text={rich("how-take-all-13")} /></p>
  <Example cards={{ AH: "", KH: "", QH: "", JH: "", AS: "" }} caption={t("how-hand-too-high")} />

  <h2>{t("how-why-rules-so")}</h2>
  <dl>
    <dt>{t("how-the-pass")}</dt>
    <dd>{t("how-lets-repair-poor")}</dd>
    <dt><Rich text={rich("how-2c-clean-first")} /></dt>
    <dd>{t("how-nobody-handed-points")}</dd>
    <dt>{t("how-breaking-hearts")}</dt>
    <dd>
      {t("how-otherwise-early-leader")}
    </dd>
    <dt>{t("how-the-moon")}</dt>
    <dd>
      {t("how-hand-full-hearts")}
    </dd>
  </dl>

  <h2>{t("how-questions")}</h2>
  <details>
    <summary>{t("how-should-i-try")}</summary>
    <p>
      {t("how-only-ones-no")}
    </p>
  </details>
  <details>
    <summary>{t("how-what-is-ducking")}</summary>
    <p>
      {t("how-playing-under-card")}
    </p>
    <Example
      cards={{ "3D": t("how-keep"), "9D": t("how-play"), KD: t("how-too-high") }}
      marked={["9D"]}
      caption={t("how-jack-diamonds-winning")}
    />
  </details>
  <details>
    <summary>{t("how-why-cant-i")}</summary>
    <p>
      {t("how-hearts-not-broken")}
    </p>
  </details>
  <details>
    <summary>{t("how-we-play-differently")}</summary>
    <p><Rich text={rich("how-yes-line-under")} /></p>
  </details>
  <details>
    <summary>{t("how-how-do-i")}</summary>
    <p><Rich text={rich("how-choose-play-friends")} /></p>
  </details>
  <details>
    <summary>{t("how-can-coach-help")}</summary>
    <p><Rich text={rich("how-yes-open-real")} /></p>
  </details>

  <div class="stack start"><StartButton /></div>
</Page>

<style>
  h2 {
    margin-top: 2rem;
  }
  .panel h2 {
    margin-top: 0;
  }
  dl,
  dd {
    margin: 0;
  }
  dt {
    margin-top: 0.75rem;
    color: var(--accent);
    font-weight: 700;
  }
  ul {
    padding-left: 1.25rem;
  }
  details {
    border-bottom: 1px solid var(--line);
  }
  summary {
    padding: 0.75rem 0;
    font-weight: 600;
  }
  .start {
    margin-top: 2rem;
  }
</style>

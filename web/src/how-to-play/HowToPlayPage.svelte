<script lang="ts">
  import CardText from "$lib/cards/CardText.svelte";
  import Page from "$lib/ui/Page.svelte";
  import StartButton from "../home/StartButton.svelte";
  import Example from "./Example.svelte";
</script>

<Page title="How to play">
  <section class="panel">
    <h2>In one minute</h2>
    <dl>
      <dt>The goal</dt>
      <dd>
        Score as little as you can. Every heart you collect costs 1 point, and the
        <CardText card="QS" /> costs 13.
      </dd>
      <dt>Your turn</dt>
      <dd>
        Play one card, in the suit that was led if you have it. The highest card of that suit
        collects all four.
      </dd>
      <dt>A hand</dt>
      <dd>
        Pass three cards, play out all thirteen, then count the points. When someone reaches 100,
        the lowest total wins.
      </dd>
      <dt>The usual slip</dt>
      <dd>Leading a heart too early. You must wait until one has been thrown on another suit.</dd>
      <dt>For your first game</dt>
      <dd>
        Pass away the <CardText card="QS" /> and your big hearts. Then duck: play the highest card that
        still loses.
      </dd>
    </dl>
  </section>

  <h2>Tricks</h2>
  <p>
    Four people play, each with 13 cards. One leads a card and the others add one each, clockwise.
    Those four cards are a <b>trick</b>. It goes to the highest card of the suit that was led, and
    whoever takes it leads the next. Aces are high, and no suit is trumps.
  </p>
  <Example
    cards={{ "7D": "led", KD: "takes it", AS: "discard", "9D": "" }}
    marked={["KD"]}
    caption="Diamonds were led, so the king wins. An ace of another suit counts for nothing."
  />

  <h2>Passing</h2>
  <p>
    Before play, everyone chooses three cards to give away: to the left in the first hand, to the
    right in the second and across in the third. The fourth hand has no pass, and then the round
    starts again. You see what you are given only after choosing, and those cards are outlined.
  </p>
  <Example
    cards={{ "3C": "keep", "5D": "keep", QS: "pass", KH: "pass", AH: "pass" }}
    marked={["QS", "KH", "AH"]}
    caption="Low cards keep you safe. Give away the ones that would win points."
  />

  <h2>Playing</h2>
  <p>
    Whoever has the <CardText card="2C" /> leads it to begin. You must follow suit when you can; cards
    that you may not play are greyed out, and tapping one tells you why.
  </p>
  <Example
    cards={{ "4C": "may play", JC: "may play", "8D": "", QS: "", "6H": "" }}
    dimmed={["8D", "QS", "6H"]}
    caption="A club was led and you hold clubs, so one of them it must be."
  />
  <p>
    With none of the suit, you may play anything. That is your chance to be rid of a high heart or
    the queen, because a card of another suit never wins the trick.
  </p>
  <Example
    cards={{ "5C": "led", TC: "takes it", "8C": "", QS: "you" }}
    marked={["QS"]}
    caption="You have no clubs left, and the 10 collects your queen: 13 points."
  />
  <p>Two limits apply, unless you hold nothing else:</p>
  <ul>
    <li>No heart and no <CardText card="QS" /> may be played on the first trick.</li>
    <li>
      No heart may be led until hearts are <b>broken</b>, which happens when one is thrown on
      another suit. The queen does not break them, and if she and hearts are all you hold, you must
      lead her.
    </li>
  </ul>

  <h2>Scoring</h2>
  <p>
    After 13 tricks, each player adds up the points in the tricks they took. There are 26 in every
    hand. The game ends after the hand in which someone reaches 100. The lowest total wins, and a
    tie is a shared win.
  </p>
  <Example
    cards={{ "2H": "1", AH: "1", QS: "13", KS: "0", AD: "0" }}
    marked={["2H", "AH", "QS"]}
    caption="Any heart is 1, the queen of spades is 13, and the rest are free."
  />

  <h2>Shooting the moon</h2>
  <p>
    Take all 13 hearts <em>and</em> the queen, and the score turns over: you get 0 and everyone else gets
    26. Miss by a single heart and you are left with 25. If one player is collecting every point, it is
    worth taking a heart yourself to stop them.
  </p>
  <Example
    cards={{ AH: "", KH: "", QH: "", JH: "", AS: "" }}
    caption="A hand too high to duck with may be high enough to take everything."
  />

  <h2>Why the rules are so</h2>
  <dl>
    <dt>The pass</dt>
    <dd>It lets you repair a poor deal, and you learn for certain where three cards lie.</dd>
    <dt>The <CardText card="2C" /> and the clean first trick</dt>
    <dd>Nobody is handed points before they have had a real choice to make.</dd>
    <dt>Breaking hearts</dt>
    <dd>
      Otherwise an early leader with low hearts could push points on the table from the start.
    </dd>
    <dt>The moon</dt>
    <dd>
      A hand full of hearts gets a way out, and loading every point on one player becomes a gamble.
    </dd>
  </dl>

  <h2>Questions</h2>
  <details>
    <summary>Should I try to win tricks?</summary>
    <p>
      Only the ones with no points in them. Winning a clean trick is a good way to use up a high
      card that might hurt you later.
    </p>
  </details>
  <details>
    <summary>What is ducking?</summary>
    <p>
      Playing under the card that is winning, so that the trick goes to someone else. Duck as high
      as you can, and save the low cards for later.
    </p>
    <Example
      cards={{ "3D": "keep", "9D": "play", KD: "too high" }}
      marked={["9D"]}
      caption="With the jack of diamonds winning, the 9 is your best duck."
    />
  </details>
  <details>
    <summary>Why can't I lead a heart?</summary>
    <p>
      Hearts are not broken yet; the top of the table shows when they are. If hearts are all you
      hold, you may lead one anyway.
    </p>
  </details>
  <details>
    <summary>We play it differently at home. Can I change the rules?</summary>
    <p>
      Yes, on the line under <b>Start a game</b>. The jack of diamonds can score −10, and a hand
      with no trick −5. A shooter can pick between adding 26 to the others and taking 26 off, and
      winning all 13 tricks, <i>shooting the sun</i>, can count 52. A total of exactly 100 can be
      halved or wiped out, and a tie can be played on.
    </p>
  </details>
  <details>
    <summary>How do I play with friends?</summary>
    <p>
      Choose <b>Play with friends</b> on the home page and send them the link. Computers fill the empty
      seats, and someone who comes late can take one over. Each of you has a private coach that sees only
      your own cards.
    </p>
  </details>
  <details>
    <summary>Can the coach help at a game with real cards?</summary>
    <p>
      Yes. Open <b>Real table</b>, tap in your hand and then each card as it falls, and it advises
      on your turn. It is for games at home, when everyone at the table is happy with it.
    </p>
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

### Why something was not done. Each is shown by itself, near the button or card that was tapped.

barred-follow-suit = You must follow suit: { $suit } were led, and you have a { ONE($suit) }.
barred-opening-lead = The first trick starts with the 2♣.
barred-first-trick = Hearts and the Q♠ can't be played on the first trick.
barred-hearts-or-queen =
    You can't lead a heart until one has been discarded on another suit or the Q♠ has been played.
barred-hearts = You can't lead a heart until one has been discarded on another suit.
refusal-not-hand = The { $card } is not in your hand.
refusal-pick-three-different-cards = Pick three different cards to pass.
refusal-there-no-moon-choose = There is no moon to choose a score for.
refusal-deal-needs-each-52 = A deal needs each of the 52 cards once.
refusal-there-no-pass-make = There is no pass to make now.
refusal-cards-already-exchanged = The cards have already been exchanged.
refusal-not-turn-play-card = It is not your turn to play a card.
refusal-play-exactly-one-card = Play exactly one card.
refusal-game-over = The game is over.
refusal-had-no-decision-make = { $seat } had no decision to make at that point.
refusal-not-room = You are not in this room.
refusal-already-done = That has already been done.
refusal-only-host-can-do = Only the host can do that.
refusal-table-same-everybody-cannot = This table is the same for everybody, and cannot be changed.
refusal-game-already-started = The game has already started.
refusal-someone-must-take-seat = Someone must take a seat first.
refusal-practice-hand-cannot-opened = A practice hand cannot be opened to friends.
refusal-only-standing = You are only standing in for { $name }.
refusal-has-no-seat = { $name } has no seat.
refusal-only-game-yourself-can = Only a game that you have to yourself can be closed.
refusal-choose-someone-other-than = Choose someone other than yourself.
refusal-person-no-longer-room = That person is no longer in the room.
refusal-table-moved-since-chose = The table has moved on since you chose that.
refusal-no-moon-choose-score = You have no moon to choose a score for.
refusal-coach-can-help-once = The coach can help once this try is over.
refusal-host-turned-coaches-off = The host has turned coaches off at this table.
refusal-table-moved = The table has moved on.
refusal-pass-three-cards-first = Pass three cards first.
refusal-second-try-table-own = A second try has a table of its own.
refusal-watching-take-seat-play = You are watching. Take a seat to play.
refusal-game-not-started-yet = The game has not started yet.
refusal-computer-playing-just-now = A computer is playing for you just now.
refusal-already-passed = You have already passed.
refusal-not-turn = It is not your turn.
refusal-hand-already-over = That hand is already over.
refusal-there-still-points-play = There are still points to play for.
refusal-no-move-can-taken = No move can be taken back on the try that counts.
refusal-moves-can-taken-back = Moves can be taken back only in a solo game.
refusal-there-no-move-take = There is no move to take back.
refusal-next-hand-already-dealt = The next hand has already been dealt.
refusal-hand-not-over-yet = This hand is not over yet.
refusal-host-removed-from-room = The host has removed you from this room.
refusal-someones-solo-game = This is someone's solo game.
refusal-host-locked-room = The host has locked this room.
refusal-room-full = This room is full.
refusal-already-watching = You are already watching.
refusal-first-try-cannot-given = A first try cannot be given up. It waits for you.
refusal-open-game-friends-first = Open this game to friends first.
refusal-has-that-seat = { $name } has that seat.
refusal-seen-one-seats-cards =
    You have seen one seat's cards, so you can change seats only after this hand.
refusal-there-no-such-reaction = There is no such reaction.
refusal-one-reaction-time = One reaction at a time.
refusal-link-incomplete-challenge-was = This link is incomplete, or the challenge was withdrawn.
refusal-not-date-check-link = That is not a date. Check that the link is whole.
refusal-deals-come-out-day = The deals of { $day } come out on that day, at midnight UTC.
refusal-there-no-deals-from = There are no deals from before { $first_day }.
refusal-coach-long-queue-try = The coach has a long queue. Try again in a minute.
refusal-hand-records-no-such = This hand records no such choice by { $name }.
refusal-link-incomplete-owner-correcting =
    This link is incomplete, or its owner is correcting the hand or has stopped sharing.
refusal-hand-not-history-if =
    This hand is not in your history. If a friend sent it, ask them to use Share instead.
refusal-game-not-history = This game is not in your history.
refusal-in-imported-hand = Hand { $hand } of a game: { $problem }
refusal-record-needs-seat-whose = Its record needs a "seat" whose cards it holds.
refusal-only-computer-can-asked = Only a computer can be asked why it chose a card.
refusal-only-hand-whose-52 = Only a hand whose 52 cards are all known can be replayed.
refusal-only-hand-whose-52-cards = Only a hand whose 52 cards are all known can be played again.
refusal-other-hands-not-known = The other hands are not known, so nothing can be played out.
refusal-there-no-such-puzzle = There is no such puzzle. Load the page again.
refusal-two-cards-already-picked = The two cards already picked must be in the pass.
refusal-disk-full =
    This device's storage is full, so that was not saved. Free some space to carry on.
refusal-disk-refused = This browser will not store games. Allow this site to keep data, then reload.
refusal-newer-version-hearts-saved =
    A newer version of Hearts has saved games here. Connect, and reload.
refusal-server-cannot-reach-saved =
    The server cannot reach its saved games just now. Try again in a moment.
refusal-something-went-wrong-try = Something went wrong. Try again.
refusal-only-deal-day-challenge = Only a deal of the day or a challenge has a par.
refusal-games-progress-finish-leave =
    You have { $games_per_player } games in progress. Finish or leave one first.
refusal-there-no-such-chapter = There is no such chapter or theme.
refusal-table-moved-since-asked = The table has moved on since you asked.
refusal-there-nothing-decide-position = There is nothing for you to decide in this position.
refusal-needs-hearts-server-site =
    That needs a Hearts server, and this site runs on your device alone.
refusal-request-came-from-another =
    This request came from another site. Behind a proxy, start with --public-url.
refusal-file-request-over-limit = That file or request is over the limit of { $size } MB.
refusal-request-took-too-long = The request took too long to arrive.
refusal-nested-more-than-levels = That is nested more than { $nesting } levels deep.
refusal-computer-players-could-not = The computer players could not start.
refusal-too-fast = { $what ->
    [commands] Too many commands.
    [hints] Too many hints.
    [reviews] Too many reviews.
    [newcomers] Too many new players at this address.
    [rooms] Too many new games.
    [tries] Too many tries.
    [deletions] Too many deletions.
   *[requests] Too many requests.
} { $seconds ->
    [1] Try again in a second.
   *[other] Try again in { $seconds } seconds.
}
refusal-too-many-tables-open = You have too many tables open. Close a tab or two.
refusal-too-many-tables-open-from = Too many tables are open from this address.
refusal-only-person-computer-runs = Only the person at the computer that runs Hearts can share it.
refusal-computer-not-network-connect =
    This computer is not on a network. Connect it to Wi-Fi and try again.
refusal-every-table-taken-just = Every table is taken just now. Please try again in a few minutes.
refusal-tunnel-missing =
    cloudflared was not found. Install it from github.com/cloudflare/cloudflared. If you just have,
    start Hearts again from a new terminal.
refusal-tunnel-cannot-run = cloudflared cannot be run: { $cause }.
refusal-tunnel-slow =
    cloudflared gave no address in { $seconds } seconds. Check this computer's connection to the
    internet.
# Ends the next message.
refusal-tunnel-silent = it said nothing
refusal-tunnel-failed = cloudflared opened no tunnel: { $cause }
refusal-no-room-code-check = No room has that code. Check it and try again.
refusal-link-used-too-old =
    This link has been used or is too old. Make a new one on your other device.
refusal-earlier-game = That was entered for an earlier game, so it was left out.
refusal-deleted-game = That was entered for a game that has been deleted, so it was left out.
refusal-type-name-first = Type a name first.
refusal-name-can-most-characters = A name can have at most { $name_length } characters.
refusal-there-nothing-undo = There is nothing to undo.
refusal-game-cannot-take-more = This game cannot take more entries. Start a new one.
refusal-all-cards-change-remove = All { $count } cards are in. Change or remove one.
refusal-only-card-played-by = Only a card played by someone else can be unseen.
refusal-entry-no-longer-there = That entry is no longer there.
refusal-game-most-hands-start = A game has at most { $max_deals } hands. Start another.
refusal-there-no-hand = There is no hand { $hand }.
refusal-these-house-rules-no =
    These house rules have no minus points, so { $name } cannot have { $total }.
refusal-game-before-hand-over = The game before this hand is over. Start the next.
refusal-total-exactly-cut-give = A total of exactly { $target } is cut. Give the total after that.
refusal-game-already-over-raise =
    With { $most } for { $name }, a game to { $target } is already over. Raise the target to play
    on, or give the points as a penalty.
refusal-hand-over-start-next = This hand is over. Start the next one first.
refusal-type-one-card-hand = Type the one card in your hand that should be the { $card }.
refusal-type-card-such-as = Type a card, such as QS or 10 of hearts.
# Typed at a Real table, to say that the player led or took a trick.
typed-me = me

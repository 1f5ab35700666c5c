### Playing with friends: the lobby, invitations and who is here.

## Catch up

room-catch-up = Catch-up
# For someone who has just taken over a seat.
room-your-seat = Your seat: { $counted ->
    [yes] { points } this hand, total { $total }
   *[no] total { $total }
}
room-passed = Passed
room-got = Got
room-pass-yours-choose = The pass is yours to choose.

## Countdown

# A countdown. It follows the lines that end in “in”, or are about time.
room-seconds = { $seconds }{ "\u00a0" }s

## Invite

room-room-locked-so = The room is locked, so nobody new can join.
room-invite-link = Invite link
room-room-code = Room code
room-type-it-at = Type it at <span>{ $address }</span>
room-getting-the-link = Getting the link…

## Join page

# Title.
room-join-a-room = Join a room
room-ask-friend-room = Ask a friend in the room to read out its code. It is under “Invite friends”.
# Button.
room-join = Join

## Leave

room-computer-will-play = A computer will play your seat, and anyone may take it.
room-computer-will-take = A computer will take your seat.
room-game-cannot-resumed = This game cannot be resumed afterwards.
room-finished-hands-stay = Your finished hands stay in your history.
# Button.
room-stay = Stay
# Button.
room-yes-watch = Yes, watch
# Button.
room-yes-leave = Yes, leave
# Button.
room-just-watch = Just watch
# Button.
room-leave-the-room = Leave the room
# Button.
room-abandon-this-game = Abandon this game

## Lobby

room-all-four-seats = All four seats are taken.
room-computers-fill-until = Computers fill in until friends arrive.
room-yet-to-sit = { COUNT($players) ->
    [one] { $players } has yet to take a seat.
   *[other] { $players } have yet to take a seat.
}
# Heading.
room-invite-friends = Invite friends
# Heading.
room-the-table = The table
# Heading.
room-pick-a-seat = Pick a seat
# Heading.
room-people = People
# Button.
room-start-game = Start game
room-waiting-start-game = Waiting for { $player } to start the game…
room-type-name-take = Type your name and take a seat.
room-every-seat-taken = Every seat is taken, so you will watch.

## Move device

# Heading.
room-another-device = Another device
room-carry-games-seats = Carry on with your games, seats and progress on another phone or computer.
room-private-link = Private link
room-keep-yourself-whoever =
    <b>Keep it to yourself.</b> Whoever opens it plays as you and sees your cards. It works once,
    within an hour.
# Button.
room-make-private-link = Make a private link
# Button.
room-paste-private-link = Paste a private link

## Move page

room-not-whole-private = That is not a whole private link. Copy it again.
# Title.
room-move-device = Move to this device
room-link-brings-games =
    This link brings your games, seats and progress here from your other device.
room-make-private-link-settings =
    Make a private link in Settings, on the device or in the browser that has your games. Then paste
    it here.
room-go-only-if = Go on only if you made the link yourself.
room-keep-browsers-games = Keep this browser's games too
room-games-progress-join = Its games and progress join those of the link.
room-games-progress-can = Its games and progress can no longer be opened here.
# Button.
room-continue-device = Continue on this device

## Name field

room-change-your-face = Change your face

## People

room-watching = Watching
room-no-seat-yet = No seat yet
# Each room-note-… is one of a row under a person's name. Nobody's gender is known.
room-note-you = you
room-note-host = host
room-note-away = away
room-note-covered = a computer is covering
room-manage-player = Manage { $player }
# Button.
room-manage = Manage
room-remove-they-cannot = Remove { $player }? They cannot come back to this room.
# Button.
room-yes-remove = Yes, remove
# Button.
room-free-seat = Free seat
# Button.
room-make-host = Make host
# Button.
room-remove = Remove
room-lock-the-room = Lock the room
room-nobody-new-can = Nobody new can join. Those already here can come back.

## Reach

room-link-works-computer = This link works on this computer alone.
room-link-works-wi = This link works on your Wi-Fi or local network.
room-link-works-anywhere = This link works anywhere on the internet.
# Button.
room-share-network = Share on this network
room-anyone-wi-fi = Anyone on your Wi-Fi can then reach Hearts, until you stop it.
room-let-other-devices =
    To let other devices in, start Hearts with <code>--lan</code>. In a container, set
    <code>--public-url</code> to an address that they can open.
room-may-take-minute =
    It may take a minute to start working. Keep Hearts running and this computer awake: next time
    the link will be different.
# Button.
room-someone-another-town = Someone in another town?
room-install-cloudflared-computer =
    <a>Install cloudflared</a> on this computer. It is Cloudflare's free tunnel program, and needs
    no account.
room-open-tunnel-game =
    Open the tunnel. <b>The game is then on the internet</b> until you stop Hearts: anyone with its
    address can play, and what they send passes through Cloudflare.
# Button.
room-opening-the-tunnel = Opening the tunnel…
# Button.
room-open-internet = Open to the internet
room-whoever-runs-hearts =
    Whoever runs Hearts can put it on the internet, with <code>--tunnel</code>.

## Reactions

room-react = React
# Title.
room-say-something = Say something

## Reminder

room-computer-playing = A computer is playing for you.
room-computer-covers = A computer covers for you in
room-game-goes = The game goes on.
room-seat-kept = Your seat is kept.
room-your-table = Your table
# Button.
room-back-table = Back to the table

## Room bar

room-still-there-computer = Still there? A computer will soon cover for you.
# Button.
room-im-here = I'm here
# Button.
room-join-in = Join in
# Button.
room-invite-a-friend = Invite a friend
room-they-can-take = They can take over from a computer at any moment.
# Title.
room-join-the-game = Join the game
room-no-seat-open = No seat is open to you in this hand.
room-seen-one-seats =
    You have seen one seat's cards, so only that seat is open to you until this hand ends.
room-game-started-take = The game has started. Take over from a computer, or watch.

## Room controls

# Button.
room-go-back-playing = Go back to playing alone
# Button.
room-invite-friends-game = Invite friends to this game
room-try-counts-so = This try counts, so it has no coach. You can come back to it at any time.

## Room gone

room-hands-finished-still = Hands that you finished are still on your progress page.
room-room-not-here = This room is not here
room-may-deleted-expired =
    It may have been deleted, or have expired after a long quiet spell, or the link may be cut
    short.
room-room-expired = This room has expired
room-nobody-played-here = Nobody played here for a long time.
room-data-deleted = Your data has been deleted
room-deleted-another-tab =
    You deleted it in another tab or on another device, with all your games and hands.
room-room-locked = This room is locked
room-host-closed-newcomers =
    The host has closed it to newcomers. Ask them to unlock it, then try again.
room-solo-game = This is a solo game
room-player-can-open =
    Its player can open it to friends from the table's menu. If it is your own game, move to this
    device from Settings on the one where you started it.
room-room-full = This room is full
room-every-seat-taken-there = Every seat is taken, and there is no space left to watch.
room-no-longer-room = You are no longer in this room
room-host-removed = The host removed you.
room-left-table = You have left this table
# Button.
room-join-code = Join with a code

## Seats

room-host = Host
room-away = Away
room-ready = Ready
room-seats = Seats
room-computer = Computer
# Button.
room-take-this-seat = Take this seat

## Share link

room-copy = Copy
room-link-selected-copy = The link is selected. Copy it with your browser's menu.
room-qr-code-link = QR code of the link

## Table options

room-off = Off
room-when-time-runs = When time runs out, a computer makes that one move.
# This and the next four are items of a list, after the computers' level.
room-play-to = play to { $target }
room-coaches-allowed = coaches allowed
room-no-coaches = no coaches
room-seconds-a-turn = { $seconds } seconds a turn
room-no-timer = no timer
room-table-settings = Table settings
room-turn-timer = Turn timer
room-allow-coaches = Allow coaches
room-each-players-coach = Each player's coach is private, and sees only their cards.
room-new-house-rules = New house rules apply from the next game.

## Attempt

room-connection-back-try = The connection is back. Try again.

## Waiting

room-paused-until-player = Paused until a player is here.
room-next-hand-in = Next hand in
room-your-time = Your time
# A countdown follows, as it does the next.
room-away-cover = { $player } is away. A computer covers in
room-quiet-cover = { $player } has gone quiet. A computer covers in
room-want-rematch = { COUNT($players) ->
    [one] { $players } wants a rematch.
   *[other] { $players } want a rematch.
}
# A countdown follows.
room-time-for = Time for { $players }
room-covering-for = A computer is covering for { $players }.
room-are-away = { COUNT($players) ->
    [one] { $players } is away.
   *[other] { $players } are away.
}
room-you-are-watching = You are watching.
room-people-are-watching = { $count } people are watching.
room-is-watching = { $player } is watching.

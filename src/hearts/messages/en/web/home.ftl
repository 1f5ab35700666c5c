### The home page.

## Engine notice

home-computer-players-could = The computer players could not start. The server's log says why.

## Games in progress

home-first-try-against = First try against par
home-with = With { $players }
home-table-for-friends = Table for friends
home-not-started = Not started
home-watching-hand = Watching hand { $number }
home-hand-you-have = Hand { $number } · you have { $total }
home-just-now = just now
# Heading.
home-games-in-progress = Games in progress
# Link.
home-open = Open
home-leave = Leave: { $title }
# Button.
home-show-fewer = Show fewer
home-show-all = Show all { $count }
# Title.
home-leave-this-game = Leave this game?
home-score-sheet-cleared = Its score sheet is cleared; the hands you finished stay in your progress.
home-give-up-seat = You give up your seat; the hands you finished stay in your progress.
# Button.
home-leave-game = Leave game

## Home page

# The game's name in this language, as the home page's title and in every tab. As the program's
# name, in a sentence about a server or an update, it stays Hearts.
game-name = Hearts
home-dodge-hearts-queen = Dodge the hearts and the queen.
home-coach-teaches-as = A coach teaches you as you play.
home-rules = { $set ->
    [standard] Standard rules
    [short] Short rules
    [omnibus] Omnibus rules
    [comeback] Comeback rules
   *[house] House rules
}
home-playing-friends-online = Playing with friends online needs a Hearts server.
home-more = More
# Link.
home-join-by-code = Join by code
# Title.
home-level-house-rules = Level and house rules

## Move up

home-outgrown = You have outgrown { $level ->
    [beginner] beginner
    [casual] casual
   *[strong] strong
} computers.
home-try-level = Try { $level ->
    [casual] casual
    [strong] strong
   *[expert] expert
}

## Next step

# Heading.
home-your-next-step = Your next step

## Not found page

# Title.
home-no-such-page = No such page
home-there-nothing-address =
    There is nothing at this address. If someone sent you a link, check that it is complete.

## Start button

# Button.
home-start-a-game = Start a game

## Ways

home-of-4-played = { $count } of 4 played

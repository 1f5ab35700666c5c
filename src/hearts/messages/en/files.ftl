### What is wrong with a file, a pasted position or typed cards. Words in "straight quotes" are the
### file's own field names, and stay in English, as do cards such as 2C and QS, the seats N, E, S
### and W, values such as true, none and choose, and examples of what to type. Arguments are text.

file-within = { $place }: { $problem }
# Each kind-… is the $wanted or the $found of file-wrong-kind.
kind-json-object = a JSON object
file-known-fields = It can have { $fields }.
file-no-field = { $what } has no field { $field }.
file-field-twice = { $what } has the field "{ $name }" twice.
file-needs-the-field = { $what } needs the field "{ $name }".
file-belongs-in-rules = It belongs inside "rules".
file-did-you-mean = Did you mean "{ $field }"?
kind-object = an object
kind-list = a list
kind-huge = so large a number
kind-other = a { $kind }
file-wrong-kind = { $what } must be { $wanted }, not { $found }.
kind-number = a whole number from { $low } to { $high }
kind-by-seat = an object with the seats N, E, S and W for keys
# Each what-… is the $what of a sentence here.
what-each-key = Each key of "{ $field }"
file-seat-twice = "{ $field }" has the seat { $seat } twice.
file-lacks-the-seat = "{ $field }" lacks the seat { $seat }.
kind-cards = a list of cards
# Each where-… is the $place of file-within.
where-field = In "{ $field }"
what-each-card = Each card
kind-card = text such as "QS"
file-has-twice = "{ $field }" has { $card } twice.
file-must-cards-not = "{ $field }" must have { $size } cards, not { $count }.
file-unreadable = Cannot read { $path }: { $cause }.
file-not-text-file-unicode =
    This is not a text file in Unicode. Open it in a text editor, choose Save As, and set the
    encoding to UTF-8.
file-too-large = { $what ->
    [line] The line
   *[file] The file
} is larger than the limit of { $limit } KiB.
file-line-there-more-after = Line { $line }: there is more after the JSON value.
file-line-number-too-long = Line { $line }: a number is too long.
file-input-empty = The input is empty.
json-at = at { $text }
json-at-end = where the line ends
# $found is one of the two above.
json-invalid = Line { $line }, column { $column } is not valid JSON, { $found }. { $cause ->
    [trailing] Remove the comma after the last item.
    [comment] JSON allows no comments.
    [fence] Remove the lines of backticks around it.
    [quotes] Put text in straight double quotes.
    [comma] A comma or a closing bracket is missing.
    [colon] A colon is missing.
    [unclosed] Close each text with a double quote, on the same line.
    [backslash] Write a backslash twice.
   *[value] A number, a bracket or text in double quotes is expected.
}
file-line-json-nested-more = Line { $line }: the JSON is nested more than { $max_depth } deep.
file-field-given-twice = The field { $text } is given twice.
file-too-long-list-cards = { $text } is too long to be a list of cards.
file-cards-not-one = { $text } is { $count } cards, not one.
typed-x = An x could be any small card, so write each rank.
typed-dotted = The dotted form is one hand's ranks in four suits, as in KJ4.QJT4.T6.KJ85.
typed-no-suit = It has no suit. Write QS, or a suit and its ranks, as in ♠KJ4.
typed-how = Write a rank and a suit, as in QS, 10d or ace of hearts.
typed-not-a-card = { $text } is not a card.
what-position = A position
file-passed-must-3-cards = "passed" must have 3 cards before there can be any in "{ $later }".
file-received-must-3-cards =
    "received" must have 3 cards once "passed" has. To ask what to pass, leave both out.
file-plays-cards-but-hand = "plays" has { $count } cards, but a hand has 52.
file-position-needs-field-leader = A position needs the field "leader": who led 2C.
file-not-s-turn-whoever =
    It is not { $seat }'s turn: whoever holds 2C leads it. Give "leader" and "plays".
file-leader-but-holds-2c = "leader" is { $leader }, but { $holder } holds 2C and leads it.
file-leader-who-does-not = "leader" is { $leader }, who does not hold 2C.
file-plays-all-52-cards = "plays" has all 52 cards, so it is nobody's turn.
file-after-plays-s-turn = After "plays" it is { $turn }'s turn, not { $seat }'s.
what-record = A record
file-looks-like-position-not =
    This looks like a position, not a finished hand: a record gives "dealt" by seat.
file-seat-whose-hand-not = "seat" is { $seat }, whose hand is not in "dealt".
file-result-differs-from-play = "result" differs from the play: { $scores }.
file-moon-but-rules-moon =
    "moon" is { $way }, but "rules.moon" is { $moon }. To let the shooter pick, set "rules.moon" to
    choose.
file-dealt-gives-both = "dealt" gives { $cards } to both { $one } and { $other }.
file-belongs-only-record-one = "{ $field }" belongs only in a record with one hand in "dealt".
file-passed-can-hold-only = "passed" can hold only the cards that { $seat } gave and received.
file-passed-needs-both-else = "passed" needs both { $seat } and { $giver }, or else neither.
file-record-one-hand-dealt = A record with one hand in "dealt" needs the field "leader".
file-plays-trick-s-own = In "plays", trick { $trick }: { $seat }'s own card is missing.
file-cards-score-went-by = Cards that score went by unseen, so the record needs "result".
kind-places = a list of places in "plays"
kind-text = text of up to { $most } characters
file-plays-must-52-cards = "plays" must have 52 cards, not { $plays }.
file-newer-release-saved-game =
    A newer release saved this game: this one reads "version" { $version }. Please upgrade.
what-saved-game = A saved game
where-hand = Hand { $number }
where-line = Line { $line }
file-download-no-finished-hand = This download has no finished hand in it yet.
file-each-hands-needs-record =
    Each of "hands" needs a "record", text for "game", a whole number for "number" and a number for
    "finished_at".
file-file-must-from-1 = A file must have from 1 to { $max_records } records, not { $records }.
file-pass-but-rules-passing =
    "pass" is { $direction }, but "rules.passing" says it is always { $passing }.
# $way is the rule's value: halves or resets.
file-total-on-target =
    "scores" gives { $seat } { $score }, but "rules.exact_target" { $way } a total that lands on the
    target.
file-scores-gives-so-game =
    "scores" gives { $seat } { $score }, so the game to { $target } is over. For a longer game set
    "rules.target".
file-scores-gives-but-these =
    "scores" gives { $seat } { $score }, but these rules have no minus points.
file-pass-none-so-must = "pass" is none, so "{ $field }" must be empty.
file-which-seat-was-not = "{ $field }" has { $cards }, which that seat was not dealt.
file-which-receiving-seat-was =
    "{ $field }" has { $cards }, which the receiving seat was dealt itself.
# Each because-… ends file-refused-play, and is about its card.
because-played = it was already played in trick { $trick }
because-denied = { $seat } { $denial }
because-passed = it was passed to { $seat }
because-not-held = does not hold it
because-held = { $seat } holds it
because-opening-lead = the first trick starts with 2C
because-follow-suit = must follow suit with { $cards }
because-first-trick = hearts and QS are barred on the first trick
because-hearts-unbroken = hearts are not broken, so one cannot be led
file-refused-play = In "plays", trick { $trick }: { $seat } plays { $card }, but { $because }.
file-no-deal-passed =
    No deal fits "plays": nobody can hold { $card }: it was passed to { $seat }, who { $denial }.
file-no-deal-homeless =
    No deal fits "plays": nobody can hold { $card }: every other seat has shown that it does not.
file-no-deal-too-few = No deal fits "plays": { $seats } must still hold { $wanted } cards, but the suits not followed and the pass leave only { $count ->
    [0] 0
   *[other] { $count } ({ $cards })
}.
file-seat = { $seat }
# Each denial-… follows a seat, as its subject.
denial-void = did not follow { $suit } in trick { $trick }, playing { $card }
denial-first-trick =
    played { $card } on the first trick, which is legal only with nothing but point cards
denial-early-heart =
    led { $card } in trick { $trick } before hearts were broken, which is legal only with nothing
    but hearts

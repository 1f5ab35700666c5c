### Settings.

## Language choice

settings-language = Language
# The browser's own language. One short word.
settings-language-automatic = Automatic
settings-language-failed = That language could not be downloaded. Connect, and choose it again.

## Pace settings

settings-large-print = Large print
settings-bigger-text-jumbo = Bigger text, and jumbo cards.
settings-speed = Speed
settings-relaxed = Relaxed
settings-normal = Normal
settings-fast = Fast
settings-instant = Instant
settings-no-pauses-use = No pauses: use Last trick to see what fell.
settings-sound = Sound

## Settings page

# Heading of the settings that concern playing: a noun.
settings-play = Play
settings-tap-twice-play = Tap twice to play
settings-first-tap-raises = The first tap raises a card, so a slip costs nothing.
settings-hide-running-points = Hide running points
settings-count-yourself-points = Count for yourself. Points show when the hand ends.
# Heading.
settings-look = Look
settings-theme = Theme
settings-theme-automatic = Automatic
settings-light = Light
settings-dark = Dark
settings-four-colour-deck = Four-colour deck
settings-green-clubs-blue = Green clubs and blue diamonds.
settings-order-of-suits = Order of suits
settings-reduce-motion = Reduce motion
settings-cards-appear-place = Cards appear in place. Always on if your device asks for it.
settings-credits =
    The court cards are Adrian Kennard's drawings (CC0). The typefaces are Fraunces and Roboto Slab.
    <a>Licences</a>

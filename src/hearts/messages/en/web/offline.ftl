### Downloading the game, to play with no connection.

## Offline notice

# Button.
offline-ready-play-offline = Ready to play offline
# Button.
offline-not-ready-offline = Not ready for offline play
# Button.
offline-play-offline = Play offline

## Offline sheet

offline-what = Games against the computers, the coach, reviews and Real table { $ready ->
    [yes] work
   *[no] can work
} on this device with no connection.
offline-games-stay-browser =
    Your games stay in this browser. To move them, or keep a copy, use “Download my data” in
    <a>Settings</a>.
offline-hands-finish-join =
    Hands that you finish join your history when the server is next reached. Playing with friends
    still needs a connection.
offline-browser-not-promised =
    This browser has not promised to keep your games if it runs short of space. Adding Hearts to
    your home screen usually persuades it.
offline-getting-ready = Getting ready…
offline-offline-play-needs = Offline play needs an https address, and a window that is not private.
# Button.
offline-remove-the-download = Remove the download
offline-games-progress-device =
    Games in progress on this device then wait until you download it again.
offline-download-size = Download { $size } MB

## Progress

offline-downloading-the-game = Downloading the game… { $percent }%

## Starting

offline-getting-game-ready = Getting the game ready…

## Device

offline-game-could-not = The game could not run on this device. Reload, or try a newer browser.

## Readiness

offline-download-was-cut = The download was cut off. Check your connection and try again.
offline-devices-storage-full =
    This device's storage is full, so the game is not kept for offline play.
offline-browser-will-not = This browser will not keep the game for offline play.
offline-hearts-updated-reload = Hearts has been updated. Reload this page.

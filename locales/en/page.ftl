## The frame

page-no-such-screen = This link is damaged. It does not lead to any screen.
page-title = Evil Battleship
page-tab-title = Evil Battleship
page-short-title = Battleship
page-description = Battleship against a computer that moves its ships but never lies, with an advisor for games played elsewhere.
page-needs-javascript = Evil Battleship runs in your browser, and needs JavaScript turned on.
page-starting = Loading Evil Battleship. If this stays, part of the page has not arrived:
page-start-again = try again
page-from-disk = Evil Battleship was opened as a file, and browsers do not let a file load its engine. Run web/serve, or copy this folder to any web host.
page-loading = Loading…
page-use-theme =
    { $theme ->
        [dark] Use the dark theme
       *[light] Use the light theme
    }
page-language = Language
page-language-not-downloaded = { $language } could not be downloaded. Try again once you are online.
page-dismiss = Dismiss
page-failed = That did not work
page-go-home = Go to the start
page-copied = { $what } copied.
page-copy-this = Copy this:
page-link = Link

## Trouble

page-try-again = Try again
page-reload = Reload
page-storage-trouble =
    { $trouble ->
        [full] This browser's storage is full, so new moves will be lost if you close or reload the page.
       *[blocked] This browser's storage is blocked, so new moves will be lost if you close or reload the page.
    }
page-save-again = Save again
page-kept-as-copy = Another tab went on while moves made here were unsaved. They are kept as a copy, under Your games.
page-not-deleted = This browser's storage is blocked, so nothing was deleted.
page-ok = OK
page-not-drawn = This screen could not be drawn ({ $cause }). Nothing stored has been changed.
page-engine-miscounts = Safari 16.4 and 16.5 would give wrong odds. Update to 16.6 or later.
page-engine-not-downloaded = The game could not be downloaded.
page-engine-replaced = The host no longer has this version of the game. Reload to get the new one.
page-engine-unsupported = This browser cannot run the game. It needs Chrome 111, Firefox 121, Safari 16.6 or later, with WebAssembly on.
page-engine-silent = it gave no answer
page-engine-not-started = it could not be started
page-engine-stopped = The engine stopped ({ $cause }).
page-bad-request = the engine could not read a request from the page ({ $cause })
page-outdated = This has moved on in another tab. Here is how it stands now.
page-record-gone = This is no longer in this browser.

## A board, as a screen reader says it

page-ring-last = latest shot
page-ring-best = suggested
page-ring-chosen = selected
page-ring-conflict = in conflict
page-ship-sunk = { $name }, length { $length }, sunk
page-ship-afloat =
    { $hits ->
        [0] { $name }, length { $length }
       *[other] { $name }, length { $length }, { $hits } hit
    }

## The first screen

page-levels = Levels and rules
page-all-puzzles = All puzzles
page-friends = Play a friend
page-challenge = Sink my fleet
page-demonstration = Watch it dodge
page-games = Your games
page-habits = Habits learnt
page-file = Open a file
page-cheats = It cheats.
page-never-lies = It never lies.
page-pitch = The evil computer secretly moves its ships out of your way, but only to places that fit every answer it has already given.
page-play = Play
page-door-advisor = Advisor
page-door-advisor-help = Your best shot in any game.
page-more = More
page-todays-puzzle = Today's puzzle
page-todays-puzzle-help = Corner a small fleet.
page-todays-puzzle-status = { $title }: { $status }
page-continue = Continue
page-bring-games = Bring your games over
page-bring-games-help = This app has storage of its own.
page-licences = Licences

## Your games

page-no-games = There are none in this browser yet.
page-own-storage = This installed app has storage of its own, so games played in the browser are not here. To bring them over, open Your games in the browser and press Back up everything. Then press Restore a backup here.
page-shelf-unfinished = To continue
page-shelf-positions = In the advisor
page-shelf-challenges = Fleets for friends
page-shelf-finished = Finished
page-shelf-unreadable = Left as they are
page-show-older = Show older ({ $count } more)
page-copy = Copy
page-unreadable-record = This cannot be read
page-listed-name = { $title } ({ $details })
page-delete = Delete { $name }
page-delete-question = Delete { $name }? That cannot be undone.
page-download-unreadable = Download this save
page-shared-game = Shared game

## Backups

page-back-up = Back up everything
page-backup-heading = Back up or restore
page-backup-help = One file holds your games, results, profiles and settings. Restoring it adds to what is here, and overwrites nothing.
page-restore = Restore a backup
page-restored =
    { $count ->
        [0] Nothing new was restored.
        [one] Restored { $count } item.
       *[other] Restored { $count } items.
    }
page-restored-already = All of that backup is here already.
page-restored-settings = Restored the backup's settings. The rest is here already.
page-restored-unsaved =
    { $trouble ->
        [full] The backup is open in this tab, but is not stored, because storage is full.
       *[blocked] The backup is open in this tab, but is not stored, because storage is blocked.
    }
page-restored-unreadable =
    { $count ->
        [one] { $count } item is kept unread: it, or this browser's own, is damaged or from a newer version.
       *[other] { $count } items are kept unread: they, or this browser's own, are damaged or from a newer version.
    }
page-restored-damaged =
    { $count ->
        [one] { $count } item in the file is damaged, and was left out.
       *[other] { $count } items in the file are damaged, and were left out.
    }
page-backup-too-large = That is over 50 MB, far larger than any backup.
page-backup-foreign = That file is not a backup of Evil Battleship.
page-backup-cut-short = This backup is damaged: it is cut short, or is no longer JSON.
page-backup-newer = This backup is from a newer version. Reload the page to update it.
page-backup-no-format = This backup is damaged: it names no known format.
page-backup-no-records = This backup is damaged: it has no list of records.

## Setting up a game

page-seed = Seed
page-seed-help = The same seed gives the same game, here and in the terminal.
page-seed-unset = random
page-debug = Debug: show the computer's ships
page-level = From easy to hard
page-whole-number = { $label } takes a whole number from 0 to { $most }.
page-islands = Islands
page-more-options = More options
page-islands-help = Cells that both sides know to be empty.
page-islands-unset = as usual
page-head-start = Head start
page-head-start-help = Free shots for the first player, to even out the game.
page-friends-start = Place the fleets
page-friends-help = Take turns at this screen. It hides your ships when you pass it over.
page-first-player = First player
page-second-player = Second player
page-challenge-start = Place my fleet
page-challenge-help = Hide a fleet and send one link. How many shots will your friend need?
page-your-name = Your name

## Choosing rules

page-rules = Rules
page-customise = Customise
page-custom-rules = Custom rules
page-rules-rows = Rows
page-rules-columns = Columns
page-rules-touch = Placing
page-rules-reveal = Answers
page-rules-turns = Turns
page-rules-ships = Ships of each length
page-rules-length = { $length } long
page-cancel = Cancel
page-use-rules = Use these rules

## Placing a fleet

page-your-ships = Your ships
page-ship-unplaced = { $name }, length { $length }, not placed
page-ship-placed = { $name }, length { $length }, { $place }
page-ship-at = { $name } at { $place }.
page-placed-and-next = { $placed } Next: { $name }.
page-pick-to-turn = Tap a ship first, to say which one to turn.
page-next-heading =
    { $heading ->
        [vertical] The next ship is vertical.
       *[horizontal] The next ship is horizontal.
    }
page-ship-selected = { $name } selected.
page-none-placed = No ship is placed.
page-suggesting = Looking for a good hiding place…
page-how-to-rearrange = Drag a ship, or tap it and tap again to turn it.
page-how-to-move = { $name }: tap water to move it, or again to turn.
page-how-to-place =
    { $heading ->
        [vertical] { $name }, vertical: tap a cell, or drag it in.
       *[horizontal] { $name }, horizontal: tap a cell, or drag it in.
    }
page-your-waters = Your waters
page-suggest = Suggest
page-rate = Rate
page-placing-keys = Arrow keys move over the board, Enter places a ship and R turns it.
page-rotate = Rotate
page-shuffle = Shuffle
page-undo = Undo
page-placing-missing = That fleet is no longer being placed.
page-send-missing = There is no fleet to send here. A friend's link has #open in it.
page-send-heading = Your fleet is hidden
page-send-help = Send this link to a friend, with the words: “{ $invitation }”
page-send-link = The link
page-send-from-disk = This page is a file, so the link does not open by itself. Your friend pastes it into Evil Battleship, under “{ page-file }”.
page-send-link-help = It hides the ships from a glance, but not from a determined cheat.
page-copy-link = Copy the link
page-share = Share
page-done = Done

## A game

page-game-missing = That game was deleted, or was never in this browser.
page-take-hits = Take the hits
page-fire = Fire
page-fleet-of = Ships: { $waters }
page-hint = Hint
page-heat-map = Heat map
page-game-details = Rules, keys and saving
page-game-keys = Arrow keys move over a board, and Enter fires. Every move is saved at once.
page-salvo-keys = Arrow keys move over a board. Enter marks a cell, and the Fire button fires the volley. Every volley is saved at once.
page-turn-letters = Turn the letters
page-latest-shots = The latest shots
page-calls = { $who }: { $calls }
page-save = Save
page-shot-log = Shot list

## The end of a game

page-best-line-board = A best line
page-verdict = The result
page-finding-par = Working out par…
page-reply-name = Your name, to send a fleet back
page-replay = Replay
page-best-line = Best line
page-result = Result
page-reply = Send a fleet back
page-next-lesson = Next lesson
page-go-review = Review: { $shots }
page-ending-details = Rules and saving
page-rules-and-seed = { $rules } Seed { $seed }.

## The replay and the demonstration

page-turn-of = Turn { $turn } of { $last }
page-turn = Turn
page-back = Back
page-pause = Pause
page-watch = Watch
page-step = Step
page-next-dodge = Next dodge
page-watch-another = Watch another
page-fleet-in-sight = The fleet in plain sight
page-can-still-claim = Ways left to place the fleet:

## Puzzles

page-puzzles = Puzzles
page-puzzles-help = One small board a day, the same for everybody, from gentle on Monday to fiendish on Sunday.
page-today = Today
page-lessons = How to play
page-bests = Your best games
page-puzzle-number = Puzzle number
page-go-to-puzzle = Open
page-archive = Archive

## Each command's label in the key bar, and its line in the help

terminal-key-help = help
terminal-help-help = Show this help
terminal-key-back = back
terminal-help-back = Go back
terminal-key-quit = quit
terminal-help-quit = Quit; so does ^C
terminal-key-undo = undo
terminal-help-undo = Take back your last move
terminal-key-turn-letters = letters
terminal-help-turn-letters = Letters down the side, along the top, or Russian
terminal-key-export = write log
terminal-help-export = Write the list of shots to a file in this folder
terminal-key-ready = ready
terminal-help-ready = Say that only you can see the screen
terminal-key-choose = start
terminal-help-choose = Do what the chosen line offers
terminal-key-toggle-debug = debug
terminal-help-toggle-debug = Show the computer's ships while you play
terminal-key-continue = continue
terminal-help-continue = Continue the last unfinished game
terminal-key-open-advisor = advisor
terminal-help-open-advisor = Get advice for a game played elsewhere
terminal-key-introduction = introduction
terminal-help-introduction = Learn the idea from three small puzzles
terminal-key-place = place
terminal-help-place = Put the ship down; so does a click
terminal-key-begin = start
terminal-help-begin = Go on with the ships where they are
terminal-key-rotate = rotate
terminal-help-rotate = Turn the ship; so does a right click
terminal-key-lift = move
terminal-help-lift = Pick up the ship under the cursor
terminal-key-next-ship = next
terminal-help-next-ship = Pick up the next ship
terminal-key-place-rest = others
terminal-help-place-rest = Place the other ships at random
terminal-key-shuffle = shuffle
terminal-help-shuffle = Place the whole fleet at random
terminal-key-hide = hide
terminal-help-hide = Suggest where to hide a fleet
terminal-key-rate = rate
terminal-help-rate = Say how well your fleet is hidden
terminal-key-fire = fire
terminal-help-fire = Fire at the cursor; so do Space and a click
terminal-key-mark = mark
terminal-help-mark = Mark or unmark the cell; so do Space and a click
terminal-key-fire-marked = fire all
terminal-help-fire-marked = Fire the volley; Space or a click unmarks a cell
terminal-key-finish = sink them
terminal-help-finish = Take all the certain hits
terminal-key-hint = hint
terminal-help-hint = Aim at a strong shot (counts as help)
terminal-key-heat-map = heat map
terminal-help-heat-map = Show each cell's chance in percent (counts as help)
terminal-key-switch-board = board
terminal-help-switch-board = Scroll the other board
terminal-key-replay = replay
terminal-help-replay = Watch the ships dodge your shots
terminal-key-review = review
terminal-help-review = Step through the shots, each one judged
terminal-key-review-other = other side
terminal-help-review-other = Review the other side's shots
terminal-key-best-line = best line
terminal-help-best-line = Show a best line on the board, or your own again
terminal-key-play-again = again
terminal-help-play-again = Start another game like this one
terminal-key-next-puzzle = next puzzle
terminal-help-next-puzzle = Go on to the next puzzle
terminal-key-reply = send one back
terminal-help-reply = Hide a fleet of your own in a link, with your score
terminal-key-mark-miss = miss
terminal-help-mark-miss = Enter a miss
terminal-key-mark-hit = hit
terminal-help-mark-hit = Enter a hit
terminal-key-mark-sunk = sunk
terminal-help-mark-sunk = Enter a sinking
terminal-key-cycle-mark = cycle
terminal-help-cycle-mark = Miss, hit, sunk, blank in turn; so does a click
terminal-key-name-ship = name
terminal-help-name-ship = Say which ship it was, where you were told
terminal-key-erase = erase
terminal-help-erase = Remove the entry; so does a right click
terminal-key-suggest = best
terminal-help-suggest = Go back to the suggested shot
terminal-key-mend = mend
terminal-help-mend = Make the chosen mend
terminal-key-next-mend = pick another
terminal-help-next-mend = Choose the next mend
terminal-key-copy-board = any order
terminal-help-copy-board = Start or stop copying a board in any order
terminal-key-fewer-shots = volley
terminal-help-fewer-shots = One shot fewer in a volley, after losing a ship
terminal-key-next-rules = rules
terminal-help-next-rules = Use the next rules, while the board is empty
terminal-key-clear = clear
terminal-help-clear = Start again with an empty board
terminal-key-next-opponent = opponent
terminal-help-next-opponent = A computer, a person, or a friend named under More
terminal-key-pause = pause
terminal-help-pause = Pause, or play on
terminal-key-earlier = earlier
terminal-help-earlier = The shot before
terminal-key-later = later
terminal-help-later = The shot after
terminal-key-next-dodge = next dodge
terminal-help-next-dodge = The next shot that the fleet dodged
terminal-key-next-costly = costliest
terminal-help-next-costly = The next of the costliest mistakes
terminal-key-next-forced = forced
terminal-help-next-forced = The next hit that the fleet could not dodge

## Any screen

terminal-space = Space
terminal-delete = Del
terminal-nothing-to-do = There is nothing for { $key } ({ $label }) to do just now.
terminal-too-small = The window is too small.
terminal-window-size = It is { $size }; the game needs { $needed }.
terminal-enlarge = Enlarge it, or press q to quit.
terminal-how-to-aim = arrows, the mouse, or type a cell
terminal-name = EVIL BATTLESHIP
# For a title bar that is tight. It is whole in English, since a copied screen is known by it.
terminal-short-name = EVIL BATTLESHIP
terminal-unsaved = not saved
terminal-esc-clears = Esc clears
terminal-no-paste = nothing can be pasted here; a link goes in the menu, and a list of shots in the advisor
terminal-cannot-write = cannot write in this folder
terminal-wrote = Wrote { $file } in this folder; `battleship verify` checks it.

## The menu

terminal-todays = Today's is { $title }: { $about }
terminal-continue-about = { $game }: { $progress }.
terminal-forget-about =
    { $games ->
        [one] Enter again deletes this game for good.
       *[other] Enter again deletes these { $games } games for good.
    }
terminal-opponent-about =
    { $games ->
        [one] { $games } game. Enter opens the advisor.
       *[other] { $games } games. Enter opens the advisor.
    }
terminal-switch =
    { $is_on ->
        [yes] { "[x]" } on
       *[no] { "[ ]" } off
    }
terminal-more = More
terminal-friends = Two players
terminal-challenge = Sink my fleet
terminal-puzzles = All puzzles
terminal-opponents = Opponents
terminal-games = Unfinished games
terminal-games-about = Go on with an earlier one.
terminal-start = Start
terminal-start-about = Each of you places a fleet in secret.
terminal-first = First
terminal-first-about = Type a name. This player starts.
terminal-second = Second
terminal-second-about = Type a name.
terminal-head-start = Head start
terminal-head-start-about = Free shots for the first player.
terminal-make-link = Make a link
terminal-make-link-about = Place a fleet for a friend to sink.
terminal-your-name = Your name
terminal-your-name-about = Type the name that they will see.
terminal-open-link = Open a link
terminal-open-link-about = Paste a friend's link.
terminal-number = Number
terminal-number-about = Type any puzzle's number.
terminal-puzzle = Puzzle
terminal-continue = Continue
terminal-play = Play
terminal-open-advisor = Advisor
terminal-open-advisor-about = The best shot in a game played elsewhere.
terminal-more-about = Other levels, rules, earlier stages and all the puzzles.
terminal-friends-about = Take turns at this screen.
terminal-challenge-about = Hide a fleet in a link, or open a friend's.
terminal-introduction = Introduction
terminal-introduction-about = Three small puzzles that teach the idea.
terminal-opponents-about = What has been learnt of you, and of friends.
terminal-puzzles-about = Every day's puzzle, with your streak and bests.
terminal-demonstration = Demonstration
terminal-demonstration-about = A game that plays itself, for a class.
terminal-forget = Forget
terminal-new-friend = New friend
terminal-new-friend-about = Type a name, for the advisor to remember.
terminal-rules = Rules
terminal-debug = Debug
terminal-debug-about = See its ships, and watch them dodge.
terminal-type-a-name = type a name
terminal-type-a-number = type a number
terminal-not-a-link = that is not a link; a list of shots or a grid goes in the advisor
terminal-enter-changes = change
terminal-enter-moves-on = next
terminal-enter-opens = open
terminal-tagline = The computer moves its ships while you aim, yet it never lies.
terminal-new-here = New here? Press i: three small puzzles show the trick in a minute.
terminal-bests = Bests: { $bests }
terminal-send-link = Send this. It opens in the page, or when it is pasted into this game's menu.
terminal-select-link = Select it with the mouse, or quit: it is then printed in one piece.

## Placing

terminal-point-at-ship = point at a ship to turn it
terminal-too-narrow = the board is too narrow for that
terminal-none-placed = no ship has a place yet
terminal-your-fleet = Your fleet
terminal-ships = Ships
terminal-in-hand = in hand
terminal-fleet-ready = Your fleet is ready.
terminal-pick-up-at = Pick up the ship at
terminal-not-there = Not there: { $cause }.
terminal-place-at = Place the { $ship } at

## A battle

terminal-afloat = { $afloat } of { $ships } not known to be sunk
terminal-ships-legend = Small letters are hidden ships; ░ is where one lay before it dodged.
terminal-pause =
    { $is_paused ->
        [yes] play
       *[no] pause
    }
terminal-next-shot = next shot
terminal-paste-a-cell = only a cell, such as E5, can be pasted into a game
terminal-no-shots = there are no shots to review
terminal-par = Par { $shots }
terminal-par-set-by = the computer's score
terminal-take-all = Press { $key } to take them all.
terminal-to-share = To share
terminal-share-stays = It stays on the terminal when you quit.
terminal-to-sink = To sink
terminal-best-line = A best line
terminal-paused = Paused.
terminal-own-board = The arrows scroll your own board. Tab goes back.
terminal-fire-volley = Enter fires it; Space unmarks a cell.
terminal-unmark = Unmark
terminal-mark = Mark
terminal-fire-at = Fire at
terminal-thinking = { $spinner } thinking
terminal-seed = Seed { $seed }.

## The replay

terminal-turn = turn { $turn } of { $turns }
terminal-replay = Replay
terminal-layouts-left = Ways left to hide
terminal-dodge = dodge

## The help

terminal-about = Help · any key closes it
terminal-about-more = Help · ↓ shows more · any other key closes it
terminal-about-arrow-keys = arrows
terminal-about-arrows = Move the cursor; so do the mouse, Home, End and the page keys
terminal-about-typing = Type a cell to go there; Esc clears it
terminal-about-end-keys = Home End
terminal-about-ends = The first shot and the last
terminal-about-lines = Choose a line
terminal-about-settings = Change the rules, or the chosen setting
terminal-about-answers = ○ miss   ✕ hit   C or * sunk   ▲ island   ~ must be water   !! certain
terminal-about-ships = c hidden ship   ░ where it was   ( ) last shots
terminal-about-battle = { terminal-about-ships }   ? hint   + marked
terminal-about-menu =
    An evil computer's ships have no fixed place. It says miss as long as they
    can be somewhere else, so you win by leaving them nowhere to hide.

    Paste a link to open it. For rules of your own, see `battleship --help`.
terminal-about-placing =
    The ship in hand is in small letters, or ! where it cannot go.
    Click a ship to pick it up.
terminal-about-save =
    After every move, the game is saved in
    { $path }
terminal-about-advisor = ( ) suggested   Paste a list of shots or a grid to load it.
terminal-about-review =
    { "[ ]" } is the shot, and ( ) a better one. A chance says how likely a ship
    was on that cell, given the answers so far.
    The chart has a bar for each shot's chance, over a mark for each hit.
terminal-about-link = The mouse selects text here, as in any terminal.

## Parts of the messages below, whose arguments they share

score-shots =
    { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }
score-help =
    { $helped ->
        [yes] , with help
       *[no] { "" }
    }

## The menu

menu-level =
    { $level ->
       *[race] Race
        [easy] Easy
        [normal] Normal
        [hard] Hard
        [evil] Evil
        [nightmare] Nightmare
        [solo] Solo
    }
menu-level-description =
    { $level ->
       *[race] Its ships dodge round islands. Corner them before yours sink.
        [easy] Its ships stay put, and it shoots at random.
        [normal] Its ships stay put, and it follows up every hit.
        [hard] Its ships stay put. It learns where you hide and shoot.
        [evil] The original game. Its ships dodge, and it shoots at random.
        [nightmare] Its ships dodge with foresight, and it shoots as on Hard.
        [solo] No return fire. Sink a dodging fleet faster than the computer.
    }
menu-game = { $opponent } · { $rules }
menu-lesson = Introduction { $step }
menu-puzzle = Puzzle { $number }
menu-ships = Ships { $touch }
menu-no-room = the fleet cannot fit on this board
menu-no-room-found = no way was found to fit the fleet on this board
menu-same-names = give the two players different names
seed-malformed = a seed is a whole number from 0 to 18446744073709551615

## Placing

placing-title = Place your fleet
placing-title-for = { $name }, place your fleet
placing-over-to = Over to { $name }. No peeking, { $other }!
placing-i-am = I am { $name }
placing-listing =
    { $left ->
        [0] { $game }: your fleet is ready
        [one] { $game }: { $left } ship still to place
       *[other] { $game }: { $left } ships still to place
    }
placing-second-fleet = { $game }: a second fleet to place
placing-for-link = A friend's link · { $rules }
placing-unfinished =
    { $left ->
        [one] { $left } ship still to place
       *[other] { $left } ships still to place
    }
placing-make-link = Make the link
placing-hide = Hide my fleet
placing-start = Start
placing-no-such-ship = there is no such ship
placing-nothing-to-undo = there is nothing to take back
placing-other-fleet = it is not of the rules' fleet

## Boards and shots

board-state =
    { $state ->
       *[open] not shot
        [island] island
        [water] must be water
        [miss] miss
        [hit] hit
        [sunk] sunk
    }
board-ship = { $ship }
board-ship-in-state = { $state }, { $ship }
board-call = { $cell } { $outcome }.
board-dodged = miss, dodged
board-call-with-cry = { $call } { $cry }

## A game in a list, and its players

listing-pairing = { $defender } + { $shooter }
listing-solo = { $defender } solo
listing-friends = { $first } and { $second }
listing-from = From { $friend }
listing-demonstration = Demonstration
listing-progress = { score-shots }{ score-help }
listing-last-shot =
    { $hits ->
        [one] { $hits } hit, last shot { $cell }
       *[other] { $hits } hits, last shot { $cell }
    }
listing-friend-won = { $friend } won
listing-sunk = Sunk
listing-won = Won
listing-lost = Lost
listing-you = You
listing-computer = Computer
listing-player = Player { $number }
# Follows "From".
listing-some-friend = a friend
# Starts a sentence.
listing-your-friend = Your friend

## A battle

battle-fleet-of = { $name }'s fleet
battle-enemy-waters = Enemy waters
battle-your-fleet = Your fleet
battle-is-cornered = Fleet cornered! Every hit is now certain.
battle-cannot-dodge = It cannot dodge now. Find its ships, and sink them.
battle-head-start =
    { $shots ->
        [one] Head start: { $shots } free shot left.
       *[other] Head start: { $shots } free shots left.
    }
battle-choose = Choose a cell to fire at.
battle-volley-ready = The volley is ready.
battle-mark = Mark { $volley } cells: { $marked } so far.
battle-thinking = The computer takes aim.
battle-lesson =
    { $step ->
       *[1] The ship dodges for as long as it has somewhere else to be. Close one channel with a miss, and it cannot leave the other.
        [2] A miss cuts off every place that runs through its cell. Shoot where many places cross, and two misses are enough.
        [3] The likeliest cell is not always best. First choose where to leave the two ships, which take up room themselves, and then close all the rest with three misses.
    }
battle-race-without-islands = Its ships dodge. Corner them before it sinks yours.
battle-hidden = { $friend } has hidden a fleet. How few shots will sink it?
battle-sink-theirs = { $score } Now sink theirs.
battle-demonstration = Watch the ships dodge until they have nowhere left to hide.
# This and the next follow a player's name.
battle-takes-aim = takes aim
battle-waits = waits: a hit shoots again
battle-sinkings = { $sinkings }.
battle-sinking = { $cell } { $outcome }
battle-no-escape = No escape!
battle-dodged = Dodged!
battle-took-back = Took back { $cells }.
battle-stood-in = The bot is not running, so the computer stood in.

hint-cells = Try { $cells }.
hint-rules-out = Try { $cell }: a miss rules out { $chance } of the ways to hide.
hint-hits = Try { $cell }: { $chance } to hit.
hint-shortens = Try { $cell }: { $chance } to hit. { $likelier } has { $its_chance }, but this shot does more to shorten the game.

studied-yours =
    { $games ->
        [0] The computer starts with no game of yours to learn from
        [one] The computer has studied { $games } game of yours
       *[other] The computer has studied { $games } games of yours
    }{ $will_learn ->
        [yes] , and will study this one once it ends.
       *[no] { "." }
    }
studied-theirs =
    { $games ->
        [0] The computer starts with no game of { $name }'s to learn from
        [one] The computer has studied { $games } game of { $name }'s
       *[other] The computer has studied { $games } games of { $name }'s
    }{ $will_learn ->
        [yes] , and will study this one once it ends.
       *[no] { "." }
    }

## Why a command was not carried out. Each is a clause.

puzzle-unknown = there is no puzzle `{ $text }`; give a number from 1 to { $last }, or intro-1 to intro-{ $lessons }
refused-known-layout = this fleet is no longer a secret; send one of your own back
refused-computers-turn = it is the computer's turn
refused-sure-water = { $cell } must be water, since ships do not touch
refused-all-marked = all { $volley } are marked; fire, or unmark one
refused-lying-bot = the bot's fleet does not fit its earlier answers
refused-not-cornered = the fleet is not cornered yet
refused-shot-stands = between friends a shot stands, since its answer was heard
refused-nothing-to-undo = there is no shot to take back
refused-no-replay-yet = the replay comes once the game is over
volley-twice = { $cell } is in the volley twice
volley-size =
    { $due ->
        [one] this turn has { $due } shot, not { $given }
       *[other] this turn has { $due } shots, not { $given }
    }

## The end of a game

ending-lost =
    { $hits ->
        [one] You lost, { $hits } hit short
       *[other] You lost, { $hits } hits short
    }{ score-help }.
ending-sunk = Fleet sunk in { score-shots }{ score-help }.
ending-you-won = You won in { score-shots }{ score-help }.
ending-friend-won = { $friend } won in { score-shots }{ score-help }.
ending-shared = Shared game: { $result }, { $progress }
ending-dodges =
    { $dodges ->
        [0] The fleet never had to dodge
        [one] The fleet dodged once
       *[other] The fleet dodged { $dodges } times
    }, and never lied: the fleet shown fits every answer.
ending-never-moved = Its ships never moved: the fleet shown fits every answer.
ending-friends-score = { $friend } sank your fleet in { score-shots }{ score-help }; par was { $par }.
ending-try-again = Try again
ending-watch-another = Watch another
ending-play-again = Play again
ending-your-shots = Your shots
ending-players-shots = Player's shots
ending-shots-of = { $name }'s shots
ending-under-par = Well played! { $by } under par: the computer took { $par }.
ending-over-par =
    { $by ->
        [0] Level with par: the computer took { $par }.
       *[other] { $by } over par: the computer took { $par }.
    }
ending-slip = Shot { $number }, { $cell }, put par out of reach; { $better } would have kept it.
ending-best-line = A best line: { $misses }, and then only hits.
ending-share = Evil Battleship, { $title }: { score-shots }, par { $par }{ score-help }
ending-tiles = { $tiles }💥

replay-start = Where the ships lay at the start.
replay-slipped-away = The { $ships } slipped away.

challenge-first = Sink my fleet!
challenge-reply = I sank your fleet in { score-shots }{ score-help }. Sink mine!

## The player's record

results-streak =
    { $days ->
        [one] Your streak: { $days } day.
       *[other] Your streak: { $days } days.
    }
results-is-best = That is your best at this level.
results-best-is = Your best at this level is { score-shots }.
results-best = { $game }: { score-shots }
results-record =
    { $solved } solved, { $at_par } at par. { $streak ->
        [one] Streak: { $streak } day
       *[other] Streak: { $streak } days
    }; longest { $longest }.
results-daily =
    { $date }, { $difficulty ->
       *[gentle] gentle
        [easy] easy
        [moderate] moderate
        [tricky] tricky
        [hard] hard
        [tough] tough
        [fiendish] fiendish
    }, { $par }

## What is wrong with a save. Each is a clause.

save-earlier-layout = an earlier layout: { $cause }
save-layout = a layout: { $cause }
save-half-a-fight = it has only one of a shooter and a fleet to shoot at
save-extra-shots =
    { $is_first ->
        [yes] the first side has more shots than turns
       *[no] the second side has more shots than turns
    }
save-stray-move = a fleet has a move that no shot accounts for
save-shot =
    { $is_first ->
        [yes] shot { $number } of the first side: { $cause }
       *[no] shot { $number } of the second side: { $cause }
    }
save-missing-shot = it is missing from its volley
save-not-an-answer = `{ $text }` is not an answer
save-misfit = `{ $shot }` does not fit the saved layout

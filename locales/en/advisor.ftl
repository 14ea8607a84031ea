## The heat map

heat-exact = Chance of a ship in percent; !! is a certain ship and . certain water.
heat-estimated = Estimated chance of a ship in percent; standard error at most { $points } points.
heat-unknown = The chances cannot be worked out on so tight a board.
heat-likelier = { $cell } has { $chance }, but this shot does more to shorten the game.

## Where to hide

hiding-suggestion = Hide your fleet here: { $places }.
hiding-place = { $ship } { $span }
hiding-rating =
    This fleet lasts about { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    } against simple odds, and a random one { $usual }. { $is_weak ->
        [yes] Weakest
       *[no] No ship is weak; least strong
    } is the { $ship } at { $span }, found by about shot { $found_at } (at random, { $usually_at }).

## An opponent's habits

habit-changed =
    Changed habit about { $games ->
        [one] { $games } game
       *[other] { $games } games
    } ago.
habit-repeats =
    { $is_turned ->
        [yes] Flips or turns
       *[no] Repeats
    } an earlier layout in { $games ->
        [one] { $games } game
       *[other] { $games } games
    } of { $studied }.
habit-spacing =
    { $is_apart ->
        [yes]
            { $touch ->
                [none] Keeps ships apart
               *[corners] Keeps ships from lying side by side
            }
       *[no]
            { $touch ->
                [none] Lets ships touch
               *[corners] Puts ships side by side
            }
    } in { $games ->
        [one] { $games } game
       *[other] { $games } games
    } of { $studied }.
habit-like-people = Leans to the edge, as most people do.
habit-puts-ships = Puts ships { $place }: { $seen } of { $ships }, against { $expected } expected.
habit-puts-length = Puts { $length }-cell ships { $place }: { $seen } of { $ships }, against { $expected } expected.

## Each of these follows "puts ships". It must hold however the board is turned.

whereabouts-along-letter = along one letter, as from A1 to A3
whereabouts-along-number = along one number, as from A1 to C1
whereabouts-along-edge = along the edge
whereabouts-end-at-edge = with one end at the edge
whereabouts-inset =
    { $cells ->
        [0] touching the edge
        [one] one cell in from the edge
       *[other] { $cells } cells in from the edge
    }
whereabouts-away-from-edge = well away from the edge
whereabouts-in-corner = in a corner
whereabouts-near-corner = near a corner
whereabouts-away-from-corners = away from the corners
whereabouts-off-diagonals = clear of the diagonals
whereabouts-on-diagonal = on a diagonal
whereabouts-line = along the line from { $first } to { $last }
whereabouts-on = on { $span }
whereabouts-between = between { $first } and { $last }

## Opponents and their profiles

opponent-computer = A computer
opponent-person = A person
opponent-player = You
opponent-friend = { $name }
opponent-nameless = A friend
opponent-uniform = Every way to place the fleet is taken to be equally likely.
opponent-people = People favour the edges, and the odds allow for that.
opponent-no-games = No earlier game under these rules yet, so the odds are for any person.
opponent-studied =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    } studied{ $has_habits ->
        [yes] .
       *[no] , with no clear habit.
    }
opponent-under-rules = { $rules }: { $finding }
opponent-no-games-at-all = No game has been added yet.
opponent-more-rules =
    Older games under { $count ->
        [one] one other set of rules are
       *[other] { $count } other sets of rules are
    } kept too. The advisor says what it notices in them when you use those rules.
opponent-game = Game { $number }, { $rules }: { $layout }

profile-needs-name = an opponent needs a name
profile-built-in = that opponent is built in, and learns nothing; choose another name
profile-no-such-game =
    there is no game { $number }: the profile has { $games ->
        [one] { $games } game
       *[other] { $games } games
    }

past-unfinished = the game is not finished, so it is not known where the ships lay
past-impossible = no way was found to place the fleet that gives these answers

lesson-unfinished = the game is not finished
lesson-unplayed = that fleet is still to be sunk; play it first
lesson-other-players = it has the fleets of { $names }; learn it under one of those names
lesson-nobody-placed = no person placed a fleet in that game
lesson-not-a-profile = that is not an opponent's profile, or not the whole of one

## A review

unreviewable-unordered = a grid does not say in which order the shots came; give a list of shots or a saved game
unreviewable-impossible = the answers cannot all be true: the first that cannot be is shot { $number }, { $shot }
unreviewable-no-layout = the game cannot be reviewed: { $cause }
unreviewable-no-shots = there are no shots to review

review-step =
    { $volley ->
        [0] { "" }
       *[other] Volley { $volley }:{ " " }
    }{ $judgement }{ $was_dodged ->
        [yes] { " " }A ship dodged it.
       *[no] { "" }
    }
review-forced = The fleet could not have dodged { $cell }.
review-chance = { $cell } had { $chance }.
review-unknown-chance = Its chance could not be worked out.
review-cornered-less = { $cell } did less to corner the fleet than { $better }.
review-less-likely = { $cell } had { $taken } when { $better } had { $offered }.
review-mistake = Shot { $number }: { $judgement }
review-mistakes =
    { $count ->
        [0] No shot was a clear mistake.
       *[other] The costliest mistakes:
    }
review-tally =
    { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }, { $hits ->
        [one] { $hits } hit
       *[other] { $hits } hits
    }; the fleet { $is_sunk ->
        [yes] was sunk
       *[no] is still afloat
    }.
review-estimates = ~ marks an estimate, with a standard error of at most { $points } points.
review-unknown-chances =
    The chances of { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    } could not be worked out.

## The figures of a review. Each has a name, a value and a meaning.

figure-skill = Skill
figure-cornering = Cornering
figure-percent = { $figure }%
figure-skill-meaning = Blind shots score 0%, and the likeliest cells 100%.
figure-volleys-meaning = Blind shots score 0%, and well-spread volleys 100%.
figure-cornering-meaning = Blind shots score 0%, and shots that corner a dodging fleet fastest 100%.
figure-unknown = unknown
figure-unknown-meaning = It takes the chances to tell.
figure-no-choice = none
figure-no-choice-meaning = No choice could have mattered.
figure-luck = Luck
figure-luck-value = { $hits } hits
figure-luck-meaning = These shots earn { $expected } hits on average, give or take { $deviation }.
figure-dodges = Dodges
figure-dodges-value = { $count }
figure-dodges-meaning = Shots that a ship slid out from under.
figure-forced = Forced hits
figure-forced-value = { $forced } of { $hits }
figure-forced-meaning = The fleet could not dodge; the first was shot { $first }.

## Answers that cannot all be true

mend-forget-order = take the entries in any order, as a copied board
mend-add-hits = add the missing hits: { $cell } { $answer }
mend-change = change { $cell } from { $from } to { $to }
mend-insert = add { $cell } hit before { $before } { $answer }
mend-move = move { $cell } { $answer } to { $to }
mend-remove = remove { $cell } { $answer }

# An answer, as a mend quotes it. A detail is a ship or a span.
entry-answer =
    { $kind ->
       *[miss] miss
        [hit] hit
        [sunk] sunk
    }
entry-with-detail = { $answer } { $detail }
entry-ship-of-length = { $length }-cell ship

caution-sunk-ships-as-hits = no ship is marked as sunk, so all count as afloat; if some of the hits are a sunk ship, mark it so, or try the rule reveal=silent

conflict-no-room = The fleet does not fit on the board.
conflict-entry = { $cell } ({ $outcome })
conflict-alone = { $entry } cannot be true.
conflict-pair = { $entry } conflicts with { $other }.
conflict-many = { $entry } conflicts with { $others } others.
conflict-and-more = { $conflict } More than one entry is wrong.
conflict-use-named-rules = Use the rules { $rules }.
conflict-use-touch = Use the rules in which ships { $touch }.
conflict-use-silent = Use the rules in which only hits and misses are called.
conflict-use-fleet = Use the rules with the fleet { $fleet }.

audit-sunk-unshot = `{ $shot }` cannot be true: { $cell } has not been shot
audit-impossible = `{ $shot }` cannot be true: no layout of the fleet gives it and every earlier answer

unjudged-unordered = judging the hits needs the order of the shots, which a grid does not give
unjudged-cut-short = the last volley cannot be judged: the fleet could have dodged the shots that are listed, but a volley may have had more
unjudged-undecided = the search ran out of budget before it could tell whether every hit was forced

## The advisor's questions and advice

advice-shoot = Shoot { $cells }.
advice-shoot-with-chance = Shoot { $cell }: { $chance } to hit.
advice-sunk = The whole fleet is sunk.
advice-finish-copying = Finish copying to get a suggestion.
advice-copying = Mark the cells in any order. Drag along a ship to mark it sunk.
advice-ask-answer = What was the answer at { $cell }?
advice-ask-correction = Correct { $cell } ({ $outcome })?
advice-ask-ship = Which ship at { $cell }?
advice-ship = { $ship }
advice-offer-game = Add this game to { $friend }'s games

## What a command to the advisor came to

notice-entered = Entered { $shot }.
notice-already-entered = { $shot } was already entered.
notice-corrected = Corrected { $cell } from { $from } to { $to }.
notice-removed = Removed { $cell }.
notice-mended = Done: { $mend }.
notice-copying = Enter the board's cells in any order.
notice-ordered = Later answers will count in the order that you give them.
notice-volley =
    A volley now has { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }.
notice-undone = Took back the last change.
notice-emptied = The board is empty. Undo brings back the last one.
notice-rules = The rules are now: { $summary }
notice-replaced = This position has replaced yours. Undo brings yours back.
notice-cyrillic = The letters are now Cyrillic, А to К.
notice-opponent = Opponent: { $opponent }.
notice-how-to-add = You can add any game to their games, finished or not.
notice-games-not-sent = A link holds none of their games, so your odds may differ from the sender's.
notice-game-added = This game is now among { $friend }'s games.

## Why the advisor refuses a command

advisor-not-a-hit = { $cell } is not a hit, so it has no ship to name
advisor-no-entry = { $cell } has no entry
advisor-volley-size =
    under these rules a turn has { $most ->
        [one] one shot
       *[other] from 1 to { $most } shots
    }
advisor-no-conflict = there is no conflict to mend
advisor-no-such-mend = there is no mend { $number }
advisor-nothing-to-undo = there is nothing to undo
advisor-unsuited = start over first, since an entry does not suit those rules: { $shot }
advisor-long-volley = start over first, since a volley has more shots than those rules allow
advisor-unsuited-islands = start over first, since the islands do not suit those rules: { $cause }
advisor-no-room = the fleet cannot fit on this board
advisor-no-room-found = no way was found to fit the fleet on this board
advisor-no-friend = first say which friend hid this fleet
advisor-impossible = the entries cannot all be true
advisor-undecided = no advice: the search gave up before it could tell whether the entries can all be true

## Cells, spans and sizes. Every error is a clause, with no capital and no full stop.

error-no-cell = no cell was given; type a row letter and a column number, such as e 5
error-not-a-row = { $text } is not a valid row
error-not-a-column = { $text } is not a valid col
error-not-a-cell = `{ $text }` is not a cell; type a row letter and a column number, such as e 5
error-not-a-span = `{ $text }` is not a span; write its two ends, such as B2-B5
error-diagonal = { $start } and { $end } are not in one row or column
error-not-a-size = `{ $text }` is not a board size; write ROWSxCOLS, such as 10x10
error-board-side = a board has from 1 to 26 rows and columns, not { $side }

## Fleets and rules

error-ship-count = a fleet has from 1 to 32 ships, not { $count }
error-ship-letter = `{ $letter }` cannot be a ship's letter; use A to Z, except H (hit) and M (miss)
error-ship-length = a ship is from 1 to 26 cells long, not { $length }
error-two-lengths = a letter has one length, but the fleet has both { $first } and { $second }
error-out-of-letters = a fleet has at most 24 different lengths, one for each ship letter
error-mixed-fleet = give every ship a letter (C5,B4) or none (5,4)
error-not-a-ship = `{ $text }` is not a ship; write a letter and a length (C5), or a length
error-unknown-name =
    `{ $text }` is not a known { $what ->
        [touch-rule] touch rule
        [reveal-rule] reveal rule
        [turn-rule] turn rule
       *[other] { $what }
    }; choose from { $choices }
error-ship-too-long = the fleet cannot fit: the { $ship } is longer than both sides of a { $size } board
error-too-many-cells = the fleet cannot fit: its ships cover { $cells } cells, and a { $size } board has { $area }
error-no-room-for-water = the fleet cannot fit: a { $size } board has no room for its ships and the water between them
error-island-off-board = the island { $cell } is not on a { $size } board
error-too-many-islands = there is room for at most { $most } islands beside the fleet
error-silent-salvo = Salvo cannot be played with reveal=silent: the size of a volley would betray each sinking

## Placing ships

error-not-in-fleet = the fleet has no { $ship } of length { $length } left to place
error-ship-off-board = the { $ship } would run off the board
error-overlaps = the { $ship } would overlap the { $other } at { $span }
error-touches = the { $ship } would touch the { $other } at { $span }
error-no-room-left = the { $ship } would leave no room for the remaining ships
error-aground = the { $ship } would run aground on the island at { $cell }
error-missing-ship = the { $ship } is missing
error-not-a-placed-ship = `{ $text }` is not a ship of this fleet; write its letter and span, such as C:A1-A5
error-wrong-length = the { $ship } is { $length } cells long, so it cannot lie on { $span }

## Shots and answers

error-off-board = { $cell } is not on a { $size } board
error-already-shot = { $cell } has already been shot
error-game-over = the game is over
error-island = { $cell } is an island
error-unknown-ship = the fleet has no ship { $ship }
error-two-answers = { $cell } was already answered `{ $answer }`
error-no-layout = no layout of the fleet fits
error-undecided = the search ran out of budget before it could tell whether a layout fits
error-log-line = line { $line } of the list of shots cannot be read

## Why something that a person brings cannot be read. Each is a clause, and names no flag.

import-at-line = line { $line } (`{ $text }`): { $cause }
import-cause = { $cause }

## Files of another kind

import-too-large = the input is too large: it is over { $megabytes } MB, which no game needs
import-picture = that is a picture, and only text can be read; type its shots or its grid
import-rich-text = that is rich text (RTF); save it as plain text
import-pdf = that is a PDF file; copy its text, and give that
import-office = that is a workbook, a document or an archive; save its contents as CSV or plain text
import-not-text = the input is not plain text, or it is text in another encoding
import-stray-bytes = some of its letters are in another encoding
import-unknown-encoding = `{ $label }` is not a known encoding; try utf-8, utf-16, windows-1251 or windows-1252
import-foreign-json = that is JSON, but not a saved game or anything else that this program writes
import-json-report = that is a report in JSON; give the saved game or the log that it was made from
import-report = this is a report on some shots and does not list them all; give the log or the grid that it was made from
import-stored = that is the { $name }, not a game or its shots
import-challenge = that is a friend's fleet to shoot at, not the shots at one; play it first
import-puzzle = that is a link to a puzzle, not the shots of a game; play it first
import-profile = that is an opponent's profile, for `battleship learn` or the page's Habits learnt
import-layout = this shows where a fleet lies, not the shots at it; give a list of shots or a target grid
import-not-a-layout = this is not a layout; write each ship's letter and span, such as C:A1-A5, or # before a note

## Links

import-damaged-link = This link is damaged. It may have been cut short when it was copied; ask for it again.
import-several-links = there is more than one link here; give one at a time
import-link-beside-shots = there are shots beside this link; open the link alone, and then enter them
import-link-without-game = this address holds no game, and works only in the browser that it came from; ask for the game's link
import-no-such-puzzle = this link is to the puzzle `{ $name }`, and there is none of that name

## Rules, legends and islands

import-second-rules = an earlier line gave other rules
import-misspelt-rules = a line of rules starts with the word `rules`
import-other-rules = the rules in force have a { $size } board and the fleet { $fleet }; name the game's own, as in `rules size=8x8 fleet=4,3,2`, or put # before a note
import-bad-legend = a legend gives each sign one meaning, as in `!=miss *=hit 0=unknown`; the meanings are miss, hit, sunk, island and unknown
import-no-island = write the cell of each island, such as island C3
import-on-island = { $cell } is an island, so no ship can lie there

## One shot

import-not-a-shot = this is not a shot; write a cell and an answer, such as E5 miss, or # before a note
import-no-cell = no cell was found; write a row letter and a column number, such as E5
import-numbers-for-cell = no cell was found, only numbers, which could count from 0 or from 1 and give the row or the column first; write a row letter and a column number, such as E5
import-number-or-column = the number could be the line's or the column's; write the cell as in E5
import-off-board = { $cause } on a { $size } board
import-two-alphabets = the cells are in two alphabets, and Cyrillic В, Е and К are not the rows B, E and K; keep to one
import-no-answer = the answer is missing; write miss, hit or sunk
import-not-an-answer = `{ $word }` is not an answer; write miss, hit or sunk
import-misspelt-answer = `{ $word }` is not an answer; did you mean { $answer }?
import-many-answers = there is more than one answer; write one side's shots, one to a line
import-many-cells = there is more than one cell; write each with its own answer, such as A1 miss
import-unexpected = `{ $text }` does not belong in this shot; put # before a note
import-unknown-ship = `{ $text }` names no ship of the fleet { $fleet }; put # before a note
import-ship-of-preset = `{ $text }` names no ship of the fleet { $fleet }; the rules `{ $preset }` have one, so try those
import-many-ships = `{ $text }` names more than one kind of ship; write its letter
import-half-a-span = { $cell } is one cell, not a span; write both ends, such as B2-B3
import-span-afloat = only `sunk` can say where a ship lay
import-totals = these look like totals for rows or columns, which are not supported; give only shots
import-counted-hits = each shot needs its own answer, such as A1 miss; the variant of Salvo that reports only the number of hits is not supported

## Sides, order and tables

import-sides = there is more than one side here: { $names }
import-unknown-side = no side is called `{ $name }`; the names here are { $names }
import-no-sides = no side is called `{ $name }`, since no sides are named here; name the side of every shot, or choose none
import-unnamed = `{ $name }` could name a side, but other shots name none; name the side of every shot, or put # before a note
import-text-between-shots = this could start another side's shots; give each side a heading of its own, or put // before a note
import-second-game = a second player's or game's shots start here; give one side's shots in one game
import-second-column = a shot stands in a second column, as another side's would; give one side's shots
import-second-table = a second table starts here; give one side's shots, or put each side's name above its table
import-shared-turn = this shot shares its turn with a miss, as a second side's would; name the side of every shot, or name the rules if they are Salvo
import-unclear-order = the shots are out of order, and nothing says whether this one or line { $line } came first; give one side's shots in one game, each with a number of its own
import-other-order = the column `{ $title }` may give another order; title it `order` if it does, and `notes` if it does not
import-long-volley =
    { $most ->
        [one] a volley has at most { $most } shot, one for each ship; write `volley` before each
       *[other] a volley has at most { $most } shots, one for each ship; write `volley` before each
    }
import-open-quote = a quote opens here and is never closed
import-other-answer = another column says `{ $text }`, which does not agree with the answer

## Grids

import-grid-width = the grid has { $columns } columns, but the board is { $size }; name its rules or its size
import-grid-height =
    { $rows ->
        [one] the grid that ends here has { $rows } row, but the board is { $size }; check its rows, or name its rules or its size
       *[other] the grid that ends here has { $rows } rows, but the board is { $size }; check its rows, or name its rules or its size
    }
import-no-rows = this heads a grid, but no row of signs follows; write one sign in each cell, such as M for a miss and H for a hit
import-numbered-from-zero = the columns are numbered from 0; number them from 1, as the cells are
import-skipped-letter = a Russian board's letters skip Ё and Й; use А Б В Г Д Е Ж З И К
import-row-width =
    { $cells ->
        [one] the row has { $cells } cell, not { $width }; write . for an unknown cell, or align it under a header
       *[other] the row has { $cells } cells, not { $width }; write . for an unknown cell, or align it under a header
    }
import-unaligned = `{ $text }` is not under a column of its own; align it, or write . for each unknown cell
import-signs =
    { $count ->
        [one] line { $line }: the sign { $signs } could mean more than one thing, so the grid needs a legend
       *[other] line { $line }: the signs { $signs } could mean more than one thing, so the grid needs a legend
    }
import-sunk-as-hits = the hits on { $span } could be a whole ship, but the grid marks none as sunk; write a sunk ship's letter on its cells, or use the rule reveal=silent
import-second-grid = a second grid starts here; give one side's grid, or put each side's name above its own
import-shot-before-grid = a shot cannot come before a grid; put it after

## Copies of the program's own screens

import-part-of-board = the screen shows only a part of the board; enlarge the window, or give the saved game
import-translated-screen = a screen can be read only in English; give the saved game or a list of shots
import-unnamed-rules = this screen is not of a preset; give the saved game, or name its size, fleet and reveal rule
import-missing-shots = the dialogue does not show which shot this is about; copy the whole of it
import-two-players = this dialogue holds two players' shots; give the saved game, which keeps the sides apart
import-other-fleet = your ships in this dialogue are not the fleet { $fleet } on a { $size } board; name its rules
import-dialogue-of-preset = this dialogue is not of the rules in force; try the rules `{ $preset }`

## The flag that settles a refusal at the command line

flag-legend = add --legend '{ $pairs }', where a meaning is miss, hit, sunk, island or unknown
flag-side = choose one, as with --side '{ $name }'
flag-encoding = name it, as with --encoding windows-1251 or --encoding utf-16
flag-reveal = add --reveal silent if sunk ships are drawn as hits, or --reveal { $reveal } if none has sunk

## What was passed over or assumed

noted-remark =
    { $is_title ->
        [yes] line { $line } (`{ $text }`) was taken as a title
       *[no] line { $line } (`{ $text }`) was taken to hold a remark
    }
noted-more-remarks =
    { $count ->
        [one] { $count } more remark was passed over
       *[other] { $count } more remarks were passed over
    }
noted-only-comments = there are comments but no shots, so the board is empty
noted-column = the column `{ $title }` was read only for ships and spans
noted-sorted = the shots were put in the order of their numbers or times
noted-full-volleys = no volleys are marked, so each was taken to have { $shots } shots; write a line `volley` before each
noted-classic-assumed = the game's rules are not named, so `classic` was assumed
noted-from-grid = the dialogue lacks its first shots, so they were read from its grid
noted-advisors-screen = a screen shows neither the order of the answers nor all that they said; the advisor's saved log does

## What the program stores

stored-newer = the { $name } is in format { $found }, and this version reads up to format { $latest }; a newer version wrote it
stored-cut-short = the { $name } is damaged: it was cut short, and its end is missing
stored-malformed = the { $name } is damaged: a part of it is missing, or is not as this program writes it
stored-damaged = the { $name } is damaged: { $cause }

kept-name =
    { $key ->
        [format] save
        [challenge] challenge
        [placing] half-placed fleet
        [results] record of results
        [advisor] advisor's position
        [position] shared position
        [profile] profile
        [backup] page's backup
       *[other] file
    }

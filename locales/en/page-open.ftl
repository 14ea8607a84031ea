## Opening a file, pasted text or a link

page-open-title = Open or review a game
page-open-choose = Choose a file
page-open-paste = Or paste a list of shots, a grid or a link
page-open-own-rules = As the text says
page-open-reading = Reading…
page-open-file = From the file { $name }
page-open-button =
    { $kind ->
        [log] Open in the advisor
        [game] Open the game
        [puzzle] Open the puzzle
        [backup] Restore
       *[other] Open
    }
page-open-review = Review

## What was found

page-open-position =
    { $entries ->
        [one] A position: { $rules }, { $entries } entry.
       *[other] A position: { $rules }, { $entries } entries.
    }
page-open-challenge = A fleet to sink: { $title }.
page-open-game = A saved game: { $title }, { $progress }.
page-open-puzzle = A link to puzzle { $id }.
page-open-backup = A backup. Restoring it adds to what is here, and overwrites nothing.
page-open-board = The board as it was read
page-open-no-review = It cannot be reviewed. { $reason }
page-open-no-shots = No shot has been fired.
page-open-keeps-rules = A game keeps its own rules.

## What only the player can say

page-open-unanswered = Choose…
page-open-ask =
    { $about ->
        [signs] People use these signs in different ways. Say what each means in this grid.
        [side] This has the shots of more than one side.
       *[sinkings] Some hits in this grid could be a whole ship, but none is marked as sunk.
    }
page-open-sign = What does “{ $sign }” mean?
page-open-meaning =
    { $meaning ->
        [miss] A miss
        [hit] A hit
        [sunk] A sunk ship
        [island] An island
       *[unknown] Not shot
    }
page-open-side = Whose shots?
page-open-encoding = How was it saved?
page-open-encoding-name =
    { $label ->
        [windows-1251] Cyrillic (Windows-1251)
        [koi8-r] Cyrillic (KOI8-R)
        [ibm866] Cyrillic (DOS)
        [windows-1252] Western (Windows-1252)
        [macintosh] Western (Mac)
        [utf-16le] Unicode (UTF-16)
       *[utf-16be] Unicode (UTF-16, big-endian)
    }
page-open-sinkings = Has any ship sunk?
page-open-sunk-as-hits = Sunk ships are drawn as hits
page-open-none-sunk = No ship has sunk

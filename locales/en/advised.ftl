## The games that the advisor follows

advised-numbered = Game { $number }
advised-against = Game { $number } with { $friend }
advised-untouched = no shots yet
advised-under-way =
    { $shots ->
        [one] { $shots } shot, at { $last }
       *[other] { $shots } shots, the last at { $last }
    }
advised-copied =
    { $shots ->
        [one] { $shots } mark
       *[other] { $shots } marks
    }
advised-finished =
    { $shots ->
        [one] sunk in { $shots } shot
       *[other] sunk in { $shots } shots
    }

## Which game?

known-title =
    { $game ->
       *[sea8] Sea Battle 8×8
        [sea9] Sea Battle 9×9
        [sea10] Sea Battle 10×10
        [hasbro] Hasbro Battleship
        [russian] Russian paper rules
        [german] German paper rules
    }
known-origin =
    { $game ->
        [hasbro] The boxed set
        [russian] Morskoy boy
        [german] Schiffe versenken
       *[other] GamePigeon
    }

## Painting

notice-painted =
    { $cells ->
        [one] Marked { $cells } cell.
       *[other] Marked { $cells } cells.
    }
notice-erased =
    { $cells ->
        [one] Erased { $cells } cell.
       *[other] Erased { $cells } cells.
    }

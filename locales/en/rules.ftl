## Rules

rules-preset =
    { $preset ->
       *[classic] Classic
        [hasbro] Hasbro
        [cubido] No touching
        [russian] Russian
        [german] German
        [sea8] Sea Battle 8×8
        [sea9] Sea Battle 9×9
        [bradley] Milton Bradley
        [salvo] Salvo
    }
rules-custom = Custom { $rows }×{ $cols }
rules-summary =
    { $rows }×{ $cols }, { $ships ->
        [one] one ship
       *[other] { $ships } ships that { $touch }
    }{ $islands ->
        [0] { "" }
        [one] , { $islands } island
       *[other] , { $islands } islands
    }. { $reveal }.{ $is_alternate ->
        [yes] { "" }
       *[no] { " " }{ $turns }.
    }
# Follows "ships".
rules-touch =
    { $touch ->
       *[any] may touch
        [corners] may meet only at corners
        [none] never touch
    }
rules-reveal =
    { $reveal ->
        [silent] Only hits and misses are called
        [sunk] Sunk ships are not named
       *[name] Sunk ships are named
        [cells] Sunk ships are shown
        [hits] Every hit names its ship
    }
rules-turns =
    { $turns ->
       *[alternate] One shot a turn
        [again] A hit shoots again
        [salvo] One shot for each ship afloat
    }

## Ships

rules-traditional-ship =
    { $name ->
       *[Carrier] Carrier
        [Battleship] Battleship
        [Cruiser] Cruiser
        [Submarine] Submarine
        [Destroyer] Destroyer
        [Patrol] Patrol Boat
    }
rules-other-ship-name = Ship { $letter }
# Follows "the".
rules-other-ship-noun = { $length }-cell ship { $letter }
rules-the-ship = the { $ship }
rules-ship-of-length = a { $length }-cell ship

## What a shot did

rules-missed = miss
rules-hit = hit
rules-hit-ship = hit { $ship }
rules-sank = sank a ship
rules-sank-ship = sank { $ship }

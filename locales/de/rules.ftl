## Rules

rules-preset =
    { $preset ->
       *[classic] Klassisch
        [hasbro] Hasbro
        [cubido] Mit Abstand
        [russian] Russisch
        [german] Deutsch
        [sea8] Sea Battle 8×8
        [sea9] Sea Battle 9×9
        [bradley] Milton Bradley
        [salvo] Salve
    }
rules-custom = Eigene { $rows }×{ $cols }
rules-summary =
    { $rows }×{ $cols }, { $ships ->
        [one] ein Schiff
       *[other] { $ships } Schiffe, sie { $touch }
    }{ $islands ->
        [0] { "" }
        [one] , { $islands } Insel
       *[other] , { $islands } Inseln
    }. { $reveal }.{ $is_alternate ->
        [yes] { "" }
       *[no] { " " }{ $turns }.
    }
rules-touch =
    { $touch ->
       *[any] dürfen sich berühren
        [corners] berühren sich nur über Eck
        [none] berühren sich nie
    }
rules-reveal =
    { $reveal ->
        [silent] Es gibt nur Treffer und Wasser
        [sunk] Versenkte werden nicht genannt
       *[name] Versenkte werden genannt
        [cells] Versenkte werden gezeigt
        [hits] Jeder Treffer nennt sein Schiff
    }
rules-turns =
    { $turns ->
       *[alternate] Ein Schuss pro Zug
        [again] Wer trifft, darf noch mal
        [salvo] Ein Schuss je übriges Schiff
    }

## Ships. Their genders differ, so a message gives a ship no article.

rules-traditional-ship =
    { $name ->
       *[Carrier] Flugzeugträger
        [Battleship] Schlachtschiff
        [Cruiser] Kreuzer
        [Submarine] U-Boot
        [Destroyer] Zerstörer
        [Patrol] Schnellboot
    }
rules-other-ship-name = Schiff { $letter }
rules-other-ship-noun = { $length }er-Schiff { $letter }
rules-the-ship = { $ship }
rules-ship-of-length = { $length }er-Schiff

## What a shot did

rules-missed = Wasser
rules-hit = Treffer
rules-hit-ship = { $ship } getroffen
rules-sank = versenkt
rules-sank-ship = { $ship } versenkt

## The games that the advisor follows

advised-numbered = Partie { $number }
advised-against = Partie { $number } mit { $friend }
advised-untouched = noch kein Schuss
advised-under-way =
    { $shots ->
        [one] { $shots } Schuss, auf { $last }
       *[other] { $shots } Schüsse, zuletzt auf { $last }
    }
advised-copied =
    { $shots ->
        [one] { $shots } Markierung
       *[other] { $shots } Markierungen
    }
advised-finished =
    { $shots ->
        [one] mit { $shots } Schuss versenkt
       *[other] mit { $shots } Schüssen versenkt
    }

## Which game?

known-title =
    { $game ->
       *[sea8] Sea Battle 8×8
        [sea9] Sea Battle 9×9
        [sea10] Sea Battle 10×10
        [hasbro] Flottenmanöver
        [russian] Russische Regeln
        [german] Schiffe versenken
    }
known-origin =
    { $game ->
        [hasbro] Von Hasbro
        [russian] Auf Papier
        [german] Auf Papier, deutsche Regeln
       *[other] GamePigeon
    }

## Painting

notice-painted =
    { $cells ->
        [one] { $cells } Feld markiert.
       *[other] { $cells } Felder markiert.
    }
notice-erased =
    { $cells ->
        [one] { $cells } Feld gelöscht.
       *[other] { $cells } Felder gelöscht.
    }

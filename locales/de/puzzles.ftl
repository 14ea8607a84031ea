## A puzzle's score. Par is the fewest misses that corner the fleet.

score-over =
    { $over ->
        [0] auf Par
       *[other] { $over } über Par
    }
battle-puzzle =
    { $misses ->
        [one] Die Flotte weicht aus, solange sie kann. Umzingle sie mit { $misses } Fehlschuss: Das ist Par.
       *[other] Die Flotte weicht aus, solange sie kann. Umzingle sie mit { $misses } Fehlschüssen: Das ist Par.
    }
battle-never-sunk = Es heißt nie „versenkt“, nur Treffer oder Wasser.
listing-misses-left =
    { $left ->
        [0] Auf Par, kein Fehlschuss übrig
        [one] Noch { $left } Fehlschuss bis Par
       *[other] Noch { $left } Fehlschüsse bis Par
    }{ score-help }
listing-against-par = { score-over }{ score-help }

## Its result

award-grade =
    { $stars ->
        [3] Perfekt!
        [2] Gut gemacht!
       *[other] Gelöst!
    }
ending-solved = Flotte versenkt: { score-over }{ score-help }.
ending-proven-par =
    { $over ->
        [0] Mit weniger Fehlschüssen geht es nicht.
       *[other]
            { $par ->
                [one] Par ist { $par } Fehlschuss, du hattest { $misses }.
               *[other] Par sind { $par } Fehlschüsse, du hattest { $misses }.
            }
    }
ending-share-puzzle = Evil Battleship, { $title }: { score-over }{ score-help } { $stars }

## The player's record

results-par =
    { $misses ->
        [one] Par: { $misses } Fehlschuss
       *[other] Par: { $misses } Fehlschüsse
    }
results-score = { score-over }{ score-help }
results-bettered = { $score }; später { score-over }
results-first-stands = Es zählt dein erstes Ergebnis: { score-over }.
results-first-had-help = Das erste Ergebnis ({ score-over }) entstand mit Hilfe.
results-later-try = Ein späterer Versuch. Der erste: { score-over }{ score-help }.

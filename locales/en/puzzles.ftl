## A puzzle's score. Par is the fewest misses that corner the fleet.

# Part of the messages below, whose argument it shares.
score-over =
    { $over ->
        [0] at par
       *[other] { $over } over par
    }
battle-puzzle =
    { $misses ->
        [one] The fleet dodges while it has room. Corner it with { $misses } miss: that is par.
       *[other] The fleet dodges while it has room. Corner it with { $misses } misses: that is par.
    }
battle-never-sunk = No ship is ever called sunk: only hit or miss.
listing-misses-left =
    { $left ->
        [0] At par, with no miss to spare
        [one] { $left } miss left before par
       *[other] { $left } misses left before par
    }{ score-help }
listing-against-par = { score-over }{ score-help }

## Its result

award-grade =
    { $stars ->
        [3] Perfect!
        [2] Well done!
       *[other] Solved!
    }
ending-solved = Fleet sunk { score-over }{ score-help }.
ending-proven-par =
    { $over ->
        [0] It cannot be done with fewer misses.
       *[other]
            { $par ->
                [one] Par is { $par } miss, and you had { $misses }.
               *[other] Par is { $par } misses, and you had { $misses }.
            }
    }
ending-share-puzzle = Evil Battleship, { $title }: { score-over }{ score-help } { $stars }

## The player's record

results-par =
    { $misses ->
        [one] par is { $misses } miss
       *[other] par is { $misses } misses
    }
results-score = { score-over }{ score-help }
results-bettered = { $score }; later { score-over }
results-first-stands = Your first score, { score-over }, stands.
results-first-had-help = The first score, { score-over }, was made with help.
results-later-try = A later try. The first: { score-over }{ score-help }.

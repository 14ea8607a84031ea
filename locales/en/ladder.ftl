## The ladder's stages

ladder-name =
    { $stage ->
       *[1] The Harbour
        [2] The Lagoon
        [3] The Reef
        [4] The Islands
        [5] The Narrows
        [6] Fog Bank
        [7] Cape Storm
        [8] The Open Sea
    }
ladder-title = Stage { $stage } · { $name }
ladder-details =
    { $ships ->
        [one] { $rows }×{ $cols }, { $ships } ship
       *[other] { $rows }×{ $cols }, { $ships } ships
    }
ladder-idea =
    { $stage ->
       *[1] Its ships dodge, but each miss leaves them less room.
        [2] Shoot where a ship could lie both across and down.
        [3] A long ship needs a long gap. Cut the gaps short.
        [4] No head start here. Each island does the work of a miss.
        [5] The computer aims better now, and has a tiny ship to hide.
        [6] All five ships are out. Leave the smallest no gap of two.
        [7] The full board. Sweep it in a pattern, and waste no shot.
        [8] The classic board, with no island to help you.
    }
ladder-briefing = { $idea } Win in { score-shots } for three stars.
refused-fleet-stands = your ships cannot be moved once the game has begun

## The end of a stage

ladder-cleared =
    { $is_last ->
        [yes] You beat the ladder!
       *[no] Stage cleared!
    }
ladder-next-star = Win in { score-shots } for { $stars } stars.
ladder-without-help = Win without help for more stars.
ladder-tip = Stuck? Hint shows a strong shot, and a win with help still earns a star.
ladder-best = Your best at this stage is { $stars } stars.
stars-earned = { $stars } of { $most } stars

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
        [7] The full board. Sweep in a pattern, since hits come late.
        [8] No islands. Expect no hit until it is nearly cornered.
    }
ladder-briefing = { $idea } Win in { score-shots } for three stars.
ladder-shots-left =
    { $shots ->
        [one] { $shots } shot left for { $stars } stars.
       *[other] { $shots } shots left for { $stars } stars.
    }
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
ladder-hiding-tip = Try hiding better: you can move your ships before the first shot.
ladder-best = Your best at this stage is { $stars } stars.
stars-earned = { $stars } of { $most } stars

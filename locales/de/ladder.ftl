## The ladder's stages

ladder-name =
    { $stage ->
       *[1] Der Hafen
        [2] Die Lagune
        [3] Das Riff
        [4] Die Inseln
        [5] Die Meerenge
        [6] Nebelbank
        [7] Sturmkap
        [8] Hohe See
    }
ladder-title = Etappe { $stage } · { $name }
ladder-details =
    { $ships ->
        [one] { $rows }×{ $cols }, { $ships } Schiff
       *[other] { $rows }×{ $cols }, { $ships } Schiffe
    }
ladder-idea =
    { $stage ->
       *[1] Seine Schiffe weichen aus, doch jeder Fehlschuss kostet sie Platz.
        [2] Schieß dorthin, wo ein Schiff quer und längs liegen kann.
        [3] Ein langes Schiff braucht eine lange Lücke. Kürze die Lücken.
        [4] Kein Vorsprung. Jede Insel wirkt wie ein Fehlschuss.
        [5] Der Computer zielt jetzt besser und versteckt ein winziges Schiff.
        [6] Alle fünf Schiffe sind da. Lass dem kleinsten keine Zweierlücke.
        [7] Das volle Spielfeld. Schieß nach Muster, Treffer kommen spät.
        [8] Keine Inseln. Treffer gibt es erst kurz vor Schluss.
    }
ladder-briefing = { $idea } Drei Sterne für höchstens { score-shots }.
ladder-shots-left =
    { $shots ->
        [one] Noch { $shots } Schuss für { $stars } Sterne.
       *[other] Noch { $shots } Schüsse für { $stars } Sterne.
    }
refused-fleet-stands = nach Beginn der Partie lassen sich deine Schiffe nicht mehr versetzen

## The end of a stage

ladder-cleared =
    { $is_last ->
        [yes] Kampagne geschafft!
       *[no] Etappe geschafft!
    }
ladder-next-star = { $stars } Sterne gibt es für höchstens { score-shots }.
ladder-without-help = Ohne Hilfe gibt es mehr Sterne.
ladder-tip = Du hängst fest? Ein Tipp zeigt einen starken Schuss, und auch ein Sieg mit Hilfe bringt einen Stern.
ladder-hiding-tip = Versteck dich besser: Versetze deine Schiffe vor dem ersten Schuss.
ladder-best = Dein Rekord auf dieser Etappe: { $stars } Sterne.
stars-earned = { $stars } von { $most } Sternen

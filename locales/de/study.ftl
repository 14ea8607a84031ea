## What is learnt from whole games: where an opponent shoots, and games that were not finished.

habit-shy = Meidet die Felder, auf die in früheren Partien früh geschossen wurde.

past-no-shots = die Partie hat noch keine Schüsse

opponent-unfinished-game =
    Partie { $number }, { $rules }: nach { $ours ->
        [one] { $ours } Schuss
       *[other] { $ours } Schüssen
    } nicht versenkt; Schüsse des Gegners: { $theirs }

hiding-from-shots =
    { $suggestion } Das richtet sich danach, wohin dieser Gegner in { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    } geschossen hat.
hiding-no-shots = { $suggestion } Von diesem Gegner sind noch keine Schüsse bekannt, deshalb versteckt sich die Flotte vor gutem Spiel im Allgemeinen.

studied-shots = { $studied } Er meidet deine Schüsse (Partien: { $games }).

friend-fired = Schuss { $number } des Gegners: { $cell }.
friend-unfired = Der Schuss des Gegners auf { $cell } ist zurückgenommen.
friend-shots = Schüsse auf meine Flotte ({ $count })
friend-offer-unfinished = Unbeendet zu den Partien von { $friend } hinzufügen
friend-offer-again = In den Partien von { $friend } aktualisieren

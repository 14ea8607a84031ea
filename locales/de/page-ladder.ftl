## The first screen, and those behind its last door

page-door-friends-help = An einem Gerät oder aus der Ferne.
page-door-levels = Stufen und mehr
page-door-levels-help = Andere Spiele, Regeln und Etappen.
page-games-help = Fortsetzen, ansehen oder sichern.
page-streak =
    { $days ->
        [one] Deine Serie: { $days } Tag
       *[other] Deine Serie: { $days } Tage
    }
page-streak-days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
page-tab-levels = Stufen
page-tab-ladder = Kampagne
page-all-puzzles-help = Die Einführung und frühere Tage.
page-demonstration-help = Der Trick, mit sichtbaren Schiffen.
page-habits-help = Wohin ihr eure Schiffe setzt.
page-file-help = Ein Spielstand oder eine Schussliste.
page-preview = Ein Schiff weicht einem Schuss aus. Darüber steht: Er schummelt. Aber er lügt nie.

## The ladder

page-ladder-help = Ein Sieg öffnet die nächste Etappe, und weniger Schüsse bringen mehr Sterne. Du hast { $stars }.
page-move-ships = Schiffe versetzen
page-next-stage = Weiter
page-all-stages = Alle Etappen

## Puzzles

page-learn-how = Neu hier? So geht’s
page-next-puzzle =
    { $hours ->
        [0] Das nächste Rätsel kommt in { $minutes } Min.
       *[other] Das nächste Rätsel kommt in { $hours } Std. { $minutes } Min.
    }

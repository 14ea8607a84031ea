## Cells, spans and sizes

error-no-cell = es fehlt das Feld; gib Buchstabe und Zahl ein, etwa e 5
error-not-a-row = es gibt keine Zeile { $text }
error-not-a-column = es gibt keine Spalte { $text }
error-not-a-cell = `{ $text }` ist kein Feld; gib Buchstabe und Zahl ein, etwa e 5
error-not-a-span = `{ $text }` ist keine Strecke; schreib beide Enden, etwa B2-B5
error-diagonal = { $start } und { $end } liegen nicht in einer Zeile oder Spalte
error-not-a-size = `{ $text }` ist keine Spielfeldgröße; schreib Zeilen und Spalten, etwa 10x10
error-board-side = ein Spielfeld hat 1 bis 26 Zeilen und Spalten, nicht { $side }

## Fleets and rules

error-ship-count = eine Flotte hat 1 bis 32 Schiffe, nicht { $count }
error-ship-letter = `{ $letter }` kann kein Schiffsbuchstabe sein; nimm A bis Z, außer H und M
error-ship-length = ein Schiff ist 1 bis 26 Felder lang, nicht { $length }
error-two-lengths = ein Buchstabe hat nur eine Länge, aber die Flotte hat { $first } und { $second }
error-out-of-letters = eine Flotte hat höchstens 24 verschiedene Längen, eine je Buchstabe
error-mixed-fleet = gib allen Schiffen einen Buchstaben (C5,B4) oder keinem (5,4)
error-not-a-ship = `{ $text }` ist kein Schiff; schreib Buchstabe und Länge (C5) oder nur die Länge
error-unknown-name =
    `{ $text }` ist { $what ->
        [preset] kein bekanntes Regelwerk
        [touch-rule] keine bekannte Abstandsregel
        [reveal-rule] keine bekannte Antwortregel
        [turn-rule] keine bekannte Zugregel
        [level] keine bekannte Stufe
        [setting] keine bekannte Einstellung
       *[other] unbekannt
    }; zur Wahl stehen { $choices }
error-ship-too-long = die Flotte passt nicht: { $ship } ist länger als beide Seiten des Spielfelds ({ $size })
error-too-many-cells = die Flotte passt nicht: Sie braucht { $cells } Felder, und das Spielfeld ({ $size }) hat { $area }
error-no-room-for-water = die Flotte passt nicht: Auf { $size } fehlt der Platz für die Schiffe und das Wasser dazwischen
error-island-off-board = die Insel { $cell } liegt nicht auf dem Spielfeld ({ $size })
error-too-many-islands =
    { $most ->
        [one] neben der Flotte ist Platz für höchstens eine Insel
       *[other] neben der Flotte ist Platz für höchstens { $most } Inseln
    }
error-silent-salvo = mit Salven muss „versenkt“ angesagt werden: Die Größe einer Salve würde jeden Verlust verraten

## Placing ships

error-not-in-fleet = { $ship } mit Länge { $length } ist in der Flotte nicht mehr übrig
error-ship-off-board = { $ship } würde über den Rand ragen
error-overlaps = { $ship } würde mit { $other } auf { $span } zusammenstoßen
error-touches = { $ship } würde { $other } auf { $span } berühren
error-no-room-left = { $ship } ließe den übrigen Schiffen keinen Platz
error-aground = { $ship } würde an der Insel { $cell } auflaufen
error-missing-ship = { $ship } fehlt
error-not-a-placed-ship = `{ $text }` ist kein Schiff dieser Flotte; schreib Buchstabe und Strecke, etwa C:A1-A5
error-wrong-length = { $ship } hat die Länge { $length } und kann nicht auf { $span } liegen

## Shots and answers

error-off-board = { $cell } liegt nicht auf dem Spielfeld ({ $size })
error-already-shot = auf { $cell } wurde schon geschossen
error-game-over = die Partie ist vorbei
error-island = { $cell } ist eine Insel
error-unknown-ship = die Flotte hat kein Schiff { $ship }
error-two-answers = { $cell } wurde schon mit „{ $answer }“ beantwortet
error-no-layout = keine Aufstellung der Flotte passt
error-undecided = die Suche hat ihr Limit erreicht, bevor klar war, ob eine Aufstellung passt
error-log-line = Zeile { $line } der Schussliste ist nicht lesbar

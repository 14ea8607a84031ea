## The heat map

heat-exact = Chance auf ein Schiff in Prozent; !! ist sicher ein Schiff, ein Punkt sicher Wasser.
heat-estimated = Geschätzte Chance auf ein Schiff in Prozent; Standardfehler höchstens { $points } Punkte.
heat-unknown = Auf einem so engen Spielfeld lassen sich die Chancen nicht berechnen.
heat-likelier = { $cell } hat { $chance }, aber mit diesem Schuss wird die Partie kürzer.

## Where to hide

hiding-suggestion = Versteck deine Flotte hier: { $places }.
hiding-place = { $ship } { $span }
hiding-rating =
    Gegen einfache Chancenrechnung hält diese Flotte etwa { score-shots }, eine zufällige { $usual }. { $is_weak ->
        [yes] Am schwächsten
       *[no] Kein Schiff liegt schlecht; am ehesten
    }: { $ship } auf { $span }, gefunden etwa mit Schuss { $found_at } (sonst { $usually_at }).

## An opponent's habits

habit-changed =
    Hat vor etwa { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    } die Gewohnheiten geändert.
habit-repeats =
    { $is_turned ->
        [yes] Spiegelt oder dreht
       *[no] Wiederholt
    } eine frühere Aufstellung in { $games } von { $studied } Partien.
habit-spacing =
    { $is_apart ->
        [yes]
            { $touch ->
                [none] Setzt Schiffe mit Abstand
               *[corners] Setzt Schiffe nicht Seite an Seite
            }
       *[no]
            { $touch ->
                [none] Setzt Schiffe ohne Abstand
               *[corners] Setzt Schiffe Seite an Seite
            }
    }, in { $games } von { $studied } Partien.
habit-like-people = Neigt zum Rand, wie die meisten Menschen.
habit-puts-ships = Setzt Schiffe { $place }: { $seen } von { $ships }, erwartet { $expected }.
habit-puts-length = Setzt { $length }er-Schiffe { $place }: { $seen } von { $ships }, erwartet { $expected }.

whereabouts-along-letter = entlang eines Buchstabens, wie von A1 bis A3
whereabouts-along-number = entlang einer Zahl, wie von A1 bis C1
whereabouts-along-edge = längs an den Rand
whereabouts-end-at-edge = mit einem Ende an den Rand
whereabouts-inset =
    { $cells ->
        [0] direkt an den Rand
        [one] ein Feld vom Rand entfernt
       *[other] { $cells } Felder vom Rand entfernt
    }
whereabouts-away-from-edge = weit weg vom Rand
whereabouts-in-corner = in eine Ecke
whereabouts-near-corner = nahe an eine Ecke
whereabouts-away-from-corners = weg von den Ecken
whereabouts-off-diagonals = abseits der Diagonalen
whereabouts-on-diagonal = auf eine Diagonale
whereabouts-line = entlang der Linie von { $first } bis { $last }
whereabouts-on = auf { $span }
whereabouts-between = zwischen { $first } und { $last }

## Opponents and their profiles

opponent-computer = Ein Computer
opponent-person = Ein Mensch
opponent-player = Du
opponent-friend = { $name }
opponent-nameless = Ein Freund
opponent-uniform = Jede Aufstellung gilt als gleich wahrscheinlich.
opponent-people = Menschen mögen den Rand, und die Chancen berücksichtigen das.
opponent-no-games = Noch keine frühere Partie mit diesen Regeln, daher gelten die Chancen für Menschen allgemein.
opponent-studied =
    { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    } studiert{ $has_habits ->
        [yes] { "." }
       *[no] , ohne klare Gewohnheit.
    }
opponent-under-rules = { $rules }: { $finding }
opponent-no-games-at-all = Noch keine Partie hinzugefügt.
opponent-more-rules =
    Auch ältere Partien mit { $count ->
        [one] einem anderen Regelwerk
       *[other] { $count } anderen Regelwerken
    } sind gespeichert. Was ihm darin auffällt, sagt der Berater, wenn du diese Regeln wählst.
opponent-game = Partie { $number }, { $rules }: { $layout }

profile-needs-name = ein Gegner braucht einen Namen
profile-built-in = dieser Gegner ist fest eingebaut und lernt nichts; wähle einen anderen Namen
profile-no-such-game =
    es gibt keine Partie { $number }: Das Profil hat { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }

past-unfinished = die Partie ist nicht beendet, daher ist die Aufstellung unbekannt
past-impossible = es wurde keine Aufstellung gefunden, die diese Antworten ergibt

lesson-unfinished = die Partie ist nicht beendet
lesson-unplayed = diese Flotte ist noch nicht versenkt; spiel sie zuerst
lesson-other-players = sie enthält die Flotten von { $names }; füge sie unter einem dieser Namen hinzu
lesson-nobody-placed = in dieser Partie hat kein Mensch eine Flotte aufgestellt
lesson-not-a-profile = das ist kein Gegnerprofil oder nur ein Teil davon

## A review

unreviewable-unordered = ein Raster zeigt die Reihenfolge der Schüsse nicht; nimm eine Schussliste oder einen Spielstand
unreviewable-impossible = die Antworten können nicht alle stimmen: Als erste unmöglich ist Schuss { $number }, { $shot }
unreviewable-no-layout = die Partie lässt sich nicht analysieren: { $cause }
unreviewable-no-shots = es gibt keine Schüsse zu analysieren

review-step =
    { $volley ->
        [0] { "" }
       *[other] Salve { $volley }:{ " " }
    }{ $judgement }{ $was_dodged ->
        [yes] { " " }Ein Schiff ist ausgewichen.
       *[no] { "" }
    }
review-forced = Bei { $cell } konnte die Flotte nicht ausweichen.
review-chance = { $cell } hatte { $chance }.
review-unknown-chance = Die Chance ließ sich nicht berechnen.
review-cornered-less = { $cell } engte die Flotte weniger ein als { $better }.
review-less-likely = { $cell } hatte { $taken }, { $better } dagegen { $offered }.
review-mistake = Schuss { $number }: { $judgement }
review-mistakes =
    { $count ->
        [0] Kein Schuss war ein klarer Fehler.
       *[other] Die teuersten Fehler:
    }
review-tally =
    { score-shots }, { $hits } Treffer; die Flotte { $is_sunk ->
        [yes] wurde versenkt
       *[no] schwimmt noch
    }.
review-estimates = ~ steht für eine Schätzung; Standardfehler höchstens { $points } Punkte.
review-unknown-chances = Für { score-shots } ließen sich die Chancen nicht berechnen.

## The figures of a review

figure-skill = Können
figure-cornering = Einengen
figure-percent = { $figure }{ language-percent-sign }
figure-skill-meaning = Blind gibt es 0{ language-percent-sign }, für die wahrscheinlichsten Felder 100{ language-percent-sign }.
figure-volleys-meaning = Blind gibt es 0{ language-percent-sign }, für gut verteilte Salven 100{ language-percent-sign }.
figure-cornering-meaning = Blind gibt es 0{ language-percent-sign }, für das schnellste Umzingeln 100{ language-percent-sign }.
figure-unknown = unbekannt
figure-unknown-meaning = Dazu braucht es die Chancen.
figure-no-choice = entfällt
figure-no-choice-meaning = Keine Wahl hätte etwas geändert.
figure-luck = Glück
figure-luck-value = { $hits } Treffer
figure-luck-meaning = Im Schnitt gibt das { $expected } Treffer, plus/minus { $deviation }.
figure-dodges = Ausgewichen
figure-dodges-value = { $count }
figure-dodges-meaning = Schüsse, unter denen ein Schiff weggeglitten ist.
figure-forced = Erzwungen
figure-forced-value = { $forced } von { $hits }
figure-forced-meaning = Ausweichen war unmöglich, erstmals bei Schuss { $first }.

## Answers that cannot all be true

mend-forget-order = Reihenfolge ignorieren, wie bei einem übertragenen Spielfeld
mend-add-hits = fehlende Treffer ergänzen: { $cell } „{ $answer }“
mend-change = { $cell } von „{ $from }“ in „{ $to }“ ändern
mend-insert = { $cell } „Treffer“ vor { $before } „{ $answer }“ einfügen
mend-move = „{ $answer }“ von { $cell } nach { $to } verschieben
mend-remove = { $cell } „{ $answer }“ entfernen

entry-answer =
    { $kind ->
       *[miss] Wasser
        [hit] Treffer
        [sunk] versenkt
    }
entry-with-detail = { $answer }, { $detail }
entry-ship-of-length = { $length }er-Schiff

caution-sunk-ships-as-hits = kein Schiff ist als versenkt markiert, also schwimmen noch alle; gehören Treffer zu einem versenkten Schiff, markiere es so, oder versuch die Regel reveal=silent

conflict-no-room = Keine Aufstellung der Flotte passt auf das Spielfeld.
conflict-entry = { $cell } ({ $outcome })
conflict-alone = { $entry } kann nicht stimmen.
conflict-pair = { $entry } widerspricht { $other }.
conflict-many = { $entry } widerspricht { $others } anderen.
conflict-and-more = { $conflict } Mehr als ein Eintrag ist falsch.
conflict-use-named-rules = Die Regeln „{ $rules }“ verwenden.
conflict-use-touch = Diese Regel verwenden: Schiffe { $touch }.
conflict-use-silent = Diese Regel verwenden: Es gibt nur Treffer und Wasser.
conflict-use-fleet = Die Regeln mit der Flotte { $fleet } verwenden.

audit-sunk-unshot = „{ $shot }“ kann nicht stimmen: Auf { $cell } wurde nicht geschossen
audit-impossible = „{ $shot }“ kann nicht stimmen: Keine Aufstellung ergibt diese und alle früheren Antworten

unjudged-unordered = um die Treffer zu beurteilen, braucht es die Reihenfolge der Schüsse, und die zeigt ein Raster nicht
unjudged-cut-short = die letzte Salve lässt sich nicht beurteilen: Den genannten Schüssen hätte die Flotte ausweichen können, aber die Salve kann mehr gehabt haben
unjudged-undecided = die Suche hat ihr Limit erreicht, bevor klar war, ob jeder Treffer erzwungen war

## The advisor's questions and advice

advice-shoot = Schieß auf { $cells }.
advice-shoot-with-chance = Schieß auf { $cell }: { $chance } Chance.
advice-sunk = Die ganze Flotte ist versenkt.
advice-finish-copying = Nach dem Übertragen kommt ein Vorschlag.
advice-copying = Die Reihenfolge ist egal. Zieh an einem Schiff entlang, um es als versenkt zu markieren.
advice-ask-answer = Was war die Antwort auf { $cell }?
advice-ask-correction = { $cell } ({ $outcome }) ändern?
advice-ask-ship = Welches Schiff auf { $cell }?
advice-ship = { $ship }
advice-offer-game = Zu den Partien von { $friend } hinzufügen

## What a command to the advisor came to

notice-entered = Eingetragen: { $shot }.
notice-already-entered = Schon eingetragen: { $shot }.
notice-corrected = { $cell } von „{ $from }“ in „{ $to }“ geändert.
notice-removed = { $cell } entfernt.
notice-mended = Erledigt: { $mend }.
notice-copying = Trag die Felder in beliebiger Reihenfolge ein.
notice-ordered = Weitere Antworten zählen in der Reihenfolge, in der du sie einträgst.
notice-volley = Eine Salve hat jetzt { score-shots }.
notice-undone = Die letzte Änderung ist zurückgenommen.
notice-emptied = Das Spielfeld ist leer. „Rückgängig“ holt das vorige wieder.
notice-rules = Jetzt gelten diese Regeln: { $summary }
notice-replaced = Diese Stellung hat deine ersetzt. „Rückgängig“ holt deine wieder.
notice-cyrillic = Die Buchstaben sind jetzt kyrillisch, А bis К.
notice-opponent = Gegner: { $opponent }.
notice-how-to-add = Jede Partie kannst du zum Profil hinzufügen, auch eine unbeendete.
notice-games-not-sent = Ein Link enthält keine Partien des Gegners, daher können deine Chancen von denen des Absenders abweichen.
notice-game-added = Diese Partie gehört jetzt zu den Partien von { $friend }.

## Why the advisor refuses a command

advisor-not-a-hit = { $cell } ist kein Treffer, also gibt es dort kein Schiff zu nennen
advisor-no-entry = { $cell } hat keinen Eintrag
advisor-volley-size =
    nach diesen Regeln hat ein Zug { $most ->
        [one] einen Schuss
       *[other] 1 bis { $most } Schüsse
    }
advisor-no-conflict = es gibt keinen Widerspruch zu korrigieren
advisor-no-such-mend = es gibt keine Korrektur { $number }
advisor-nothing-to-undo = es gibt nichts zurückzunehmen
advisor-unsuited = fang erst neu an, denn ein Eintrag passt nicht zu diesen Regeln: { $shot }
advisor-long-volley = fang erst neu an, denn eine Salve hat mehr Schüsse, als diese Regeln erlauben
advisor-unsuited-islands = fang erst neu an, denn die Inseln passen nicht zu diesen Regeln: { $cause }
advisor-no-room = die Flotte passt nicht auf dieses Spielfeld
advisor-no-room-found = für die Flotte wurde auf diesem Spielfeld kein Platz gefunden
advisor-no-friend = sag zuerst, wer diese Flotte versteckt hat
advisor-impossible = die Einträge können nicht alle stimmen
advisor-undecided = kein Vorschlag: Die Suche hat aufgegeben, bevor klar war, ob alle Einträge stimmen können

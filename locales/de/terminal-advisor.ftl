## The advisor

terminal-advisor-entered = { $count } eingetragen
terminal-advisor-entered-in-volleys = Salven zu { $shots } · { $count } eingetragen
terminal-advisor-board = Gegnerflotte
terminal-advisor-advice = Rat
terminal-advisor-mend = Korrektur { $number } von { $count }
terminal-advisor-no-mends = Korrekturen
terminal-advisor-room = Noch möglich:
terminal-advisor-thinking = { $spinner } rechnet
terminal-advisor-answer-for = Antwort auf
terminal-advisor-ask-opponent = Wer ist dein Gegner?
terminal-advisor-copy = übertragen
terminal-advisor-done-copying = fertig übertragen
terminal-advisor-hiding = Ein gutes Versteck wird gesucht …
terminal-advisor-h-is-a-row = H ist eine Zeile; einen Treffer trägst du mit { $key } ein.
terminal-advisor-no-ship = hier gibt es kein Schiff zu nennen
terminal-advisor-not-a-log = das ist eine Partie, keine Schussliste; füge sie im Menü ein
terminal-advisor-moved-on = ein anderes Fenster hat die Stellung so geändert; nichts wurde eingetragen
terminal-advisor-printout = Deine Einträge. `battleship advise` kann hier weitermachen.
terminal-key-add-game = ins Profil
terminal-help-add-game = Die Partie, auch unbeendet, zum Profil deines Freundes hinzufügen

## The review

terminal-review-title = Analyse · { $title }
terminal-review-shot = Schuss { $number } von { $count }
terminal-review-judging = { $spinner } Schuss { $number } wird beurteilt
terminal-review-cannot-judge = Schuss { $number } lässt sich nicht beurteilen: { $cause }
terminal-review-board = Davor
terminal-review-shots = Schüsse
terminal-review-miss = Wasser
terminal-review-hit = Treffer
terminal-review-sunk = versenkt
terminal-review-mistake = Fehler
terminal-review-forced = Zwang
terminal-review-dodged = Manöver

## Profiles

terminal-profile-no-player = über dich wurde noch nichts gelernt
terminal-profile-unknown = von `{ $name }` sind keine Partien bekannt; `battleship learn` nennt die Gegner und fügt Partien hinzu
terminal-profile-undeletable = { $path } lässt sich nicht löschen: { $cause }
terminal-profile-still-used =
    { $count ->
        [one] eine offene Partie läuft gerade oder lässt sich nicht ändern und nutzt das Vergessene daher noch
       *[other] { $count } offene Partien laufen gerade oder lassen sich nicht ändern und nutzen das Vergessene daher noch
    }

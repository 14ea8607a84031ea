## Each command's label in the key bar, and its line in the help

terminal-key-help = Hilfe
terminal-help-help = Diese Hilfe zeigen
terminal-key-back = zurück
terminal-help-back = Zurückgehen
terminal-key-quit = Ende
terminal-help-quit = Beenden; auch mit ^C
terminal-key-undo = rückgängig
terminal-help-undo = Deinen letzten Zug zurücknehmen
terminal-key-turn-letters = Buchstaben
terminal-help-turn-letters = Buchstaben an der Seite, oben oder russisch
terminal-key-export = Liste
terminal-help-export = Die Schussliste in diesen Ordner schreiben
terminal-key-ready = bereit
terminal-help-ready = Bestätigen, dass nur du den Bildschirm siehst
terminal-key-choose = los
terminal-help-choose = Die gewählte Zeile ausführen
terminal-key-toggle-debug = Debug
terminal-help-toggle-debug = Die Schiffe des Computers im Spiel zeigen
terminal-key-continue = fortsetzen
terminal-help-continue = Die letzte offene Partie fortsetzen
terminal-key-open-advisor = Berater
terminal-help-open-advisor = Rat für eine Partie holen, die woanders läuft
terminal-key-introduction = Einführung
terminal-help-introduction = Die Idee an drei kleinen Rätseln lernen
terminal-key-place = setzen
terminal-help-place = Das Schiff absetzen; auch mit einem Klick
terminal-key-begin = los
terminal-help-begin = Mit dieser Aufstellung weitermachen
terminal-key-rotate = drehen
terminal-help-rotate = Das Schiff drehen; auch mit Rechtsklick
terminal-key-lift = nehmen
terminal-help-lift = Das Schiff unter dem Cursor aufnehmen
terminal-key-next-ship = nächstes
terminal-help-next-ship = Das nächste Schiff aufnehmen
terminal-key-place-rest = Rest
terminal-help-place-rest = Die übrigen Schiffe zufällig setzen
terminal-key-shuffle = mischen
terminal-help-shuffle = Die ganze Flotte zufällig aufstellen
terminal-key-hide = Versteck
terminal-help-hide = Ein Versteck für die Flotte vorschlagen
terminal-key-rate = bewerten
terminal-help-rate = Sagen, wie gut deine Flotte versteckt ist
terminal-key-fire = Feuer
terminal-help-fire = Auf den Cursor schießen; auch mit Leertaste oder Klick
terminal-key-mark = markieren
terminal-help-mark = Markierung setzen oder lösen; auch mit Leertaste oder Klick
terminal-key-fire-marked = Salve
terminal-help-fire-marked = Die Salve feuern; Leertaste oder Klick löst eine Markierung
terminal-key-finish = versenken
terminal-help-finish = Alle sicheren Treffer nehmen
terminal-key-hint = Tipp
terminal-help-hint = Auf einen starken Schuss zielen (zählt als Hilfe)
terminal-key-heat-map = Chancen
terminal-help-heat-map = Die Chance jedes Feldes in Prozent zeigen (zählt als Hilfe)
terminal-key-switch-board = Spielfeld
terminal-help-switch-board = Das andere Spielfeld verschieben
terminal-key-replay = Wiederholung
terminal-help-replay = Zusehen, wie die Schiffe deinen Schüssen ausweichen
terminal-key-review = Analyse
terminal-help-review = Die Schüsse durchgehen, jeden mit Urteil
terminal-key-review-other = Gegenseite
terminal-help-review-other = Die Schüsse der Gegenseite analysieren
terminal-key-best-line = Lösung
terminal-help-best-line = Eine beste Lösung zeigen, oder wieder deine
terminal-key-play-again = noch mal
terminal-help-play-again = Noch eine Partie wie diese beginnen
terminal-key-next-puzzle = weiter
terminal-help-next-puzzle = Zum nächsten Rätsel gehen
terminal-key-reply = antworten
terminal-help-reply = Eine eigene Flotte in einem Link verstecken, mit Ergebnis
terminal-key-mark-miss = Wasser
terminal-help-mark-miss = „Wasser“ eintragen
terminal-key-mark-hit = Treffer
terminal-help-mark-hit = „Treffer“ eintragen
terminal-key-mark-sunk = versenkt
terminal-help-mark-sunk = „Versenkt“ eintragen
terminal-key-cycle-mark = reihum
terminal-help-cycle-mark = Reihum Wasser, Treffer, versenkt, leer; auch mit Klick
terminal-key-name-ship = nennen
terminal-help-name-ship = Das Schiff nennen, falls es dir gesagt wurde
terminal-key-erase = löschen
terminal-help-erase = Den Eintrag entfernen; auch mit Rechtsklick
terminal-key-suggest = Vorschlag
terminal-help-suggest = Zurück zum vorgeschlagenen Schuss
terminal-key-mend = korrigieren
terminal-help-mend = Die gewählte Korrektur anwenden
terminal-key-next-mend = andere
terminal-help-next-mend = Die nächste Korrektur wählen
terminal-key-copy-board = übertragen
terminal-help-copy-board = Ein Spielfeld in beliebiger Folge übertragen, oder aufhören
terminal-key-fewer-shots = Salve
terminal-help-fewer-shots = Ein Schuss weniger je Salve, nach Verlust eines Schiffs
terminal-key-next-rules = Regeln
terminal-help-next-rules = Die nächsten Regeln nehmen, solange nichts eingetragen ist
terminal-key-clear = leeren
terminal-help-clear = Mit leerem Spielfeld neu anfangen
terminal-key-next-opponent = Gegner
terminal-help-next-opponent = Ein Computer, ein Mensch oder ein Freund aus „Mehr“
terminal-key-pause = Pause
terminal-help-pause = Anhalten oder weiterlaufen lassen
terminal-key-earlier = früher
terminal-help-earlier = Der Schuss davor
terminal-key-later = später
terminal-help-later = Der Schuss danach
terminal-key-next-dodge = Manöver
terminal-help-next-dodge = Der nächste Schuss, dem die Flotte auswich
terminal-key-next-costly = Fehler
terminal-help-next-costly = Der nächste der teuersten Fehler
terminal-key-next-forced = erzwungen
terminal-help-next-forced = Der nächste Treffer, dem keine Aufstellung entging

## Any screen

terminal-space = Leer
terminal-delete = Entf
terminal-nothing-to-do = Für { $key } ({ $label }) gibt es gerade nichts zu tun.
terminal-too-small = Das Fenster ist zu klein.
terminal-window-size = Es hat { $size }; das Spiel braucht { $needed }.
terminal-enlarge = Vergrößere es, oder beende mit q.
terminal-how-to-aim = Pfeile, Maus oder Feld eintippen
terminal-name = EVIL BATTLESHIP
terminal-short-name = EB
terminal-unsaved = nicht gespeichert
terminal-esc-clears = Esc löscht
terminal-no-paste = hier lässt sich nichts einfügen; ein Link gehört ins Menü, eine Liste in den Berater
terminal-cannot-write = in diesen Ordner lässt sich nicht schreiben
terminal-wrote = { $file } liegt jetzt in diesem Ordner; `battleship verify` prüft die Datei.

## The menu

terminal-todays = Heute { $title }: { $about }
terminal-continue-about = { $game }, { $progress }.
terminal-forget-about =
    { $games ->
        [one] Noch mal Enter löscht diese Partie endgültig.
       *[other] Noch mal Enter löscht diese { $games } Partien endgültig.
    }
terminal-opponent-about =
    { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }. Enter öffnet den Berater.
terminal-switch =
    { $is_on ->
        [yes] { "[x]" } an
       *[no] { "[ ]" } aus
    }
terminal-more = Mehr
terminal-friends = Zu zweit
terminal-challenge = Versenk meine Flotte
terminal-puzzles = Alle Rätsel
terminal-opponents = Gegner
terminal-games = Partien
terminal-games-about = Eine offene Partie fortsetzen.
terminal-start = Los
terminal-start-about = Ihr stellt beide heimlich eine Flotte auf.
terminal-first = Erster
terminal-first-about = Gib einen Namen ein. Wer hier steht, beginnt.
terminal-second = Zweiter
terminal-second-about = Gib einen Namen ein.
terminal-head-start = Vorsprung
terminal-head-start-about = Freischüsse für den ersten Spieler.
terminal-make-link = Link erstellen
terminal-make-link-about = Stell eine Flotte für einen Freund auf.
terminal-your-name = Dein Name
terminal-your-name-about = Diesen Namen sieht dein Freund.
terminal-open-link = Link öffnen
terminal-open-link-about = Füge den Link eines Freundes ein.
terminal-number = Nummer
terminal-number-about = Gib die Nummer eines Rätsels ein.
terminal-puzzle = Rätsel
terminal-continue = Fortsetzen
terminal-play = Spielen
terminal-open-advisor = Berater
terminal-open-advisor-about = Der beste Schuss in einer Partie, die woanders läuft.
terminal-more-about = Andere Stufen, Regeln, frühere Etappen und alle Rätsel.
terminal-friends-about = Abwechselnd an diesem Bildschirm.
terminal-challenge-about = Eine Flotte per Link schicken oder öffnen.
terminal-introduction = Einführung
terminal-introduction-about = Drei kleine Rätsel, die die Idee zeigen.
terminal-opponents-about = Was über dich und Freunde gelernt wurde.
terminal-puzzles-about = Alle Tagesrätsel, mit Serie und Rekorden.
terminal-demonstration = Vorführung
terminal-demonstration-about = Eine Partie, die von selbst läuft.
terminal-forget = Vergessen
terminal-new-friend = Neuer Freund
terminal-new-friend-about = Gib einen Namen ein, den sich der Berater merkt.
terminal-rules = Regeln
terminal-debug = Debug
terminal-debug-about = Sieh seinen Schiffen beim Ausweichen zu.
terminal-type-a-name = gib einen Namen ein
terminal-type-a-number = gib eine Nummer ein
terminal-not-a-link = das ist kein Link; eine Schussliste oder ein Raster gehört in den Berater
terminal-enter-changes = ändern
terminal-enter-moves-on = weiter
terminal-enter-opens = öffnen
terminal-tagline = Der Computer verschiebt seine Schiffe, während du zielst, doch er lügt nie.
terminal-new-here = Neu hier? Drück i: Drei kleine Rätsel zeigen den Trick in einer Minute.
terminal-bests = Rekorde: { $bests }
terminal-send-link = Verschick das. Es öffnet sich auf der Seite oder im Menü dieses Spiels.
terminal-select-link = Markiere es mit der Maus, oder beende: Dann steht es am Stück da.

## Placing

terminal-point-at-ship = zeig auf ein Schiff, um es zu drehen
terminal-too-narrow = dafür ist das Spielfeld zu schmal
terminal-none-placed = noch kein Schiff ist gesetzt
terminal-your-fleet = Deine Flotte
terminal-ships = Schiffe
terminal-in-hand = gewählt
terminal-fleet-ready = Deine Flotte ist bereit.
terminal-pick-up-at = Schiff aufnehmen von
terminal-not-there = Nicht dort: { $cause }.
terminal-place-at = { $ship } setzen auf

## A battle

terminal-afloat = { $afloat } von { $ships } nicht sicher versenkt
terminal-ships-legend = Kleinbuchstaben sind versteckte Schiffe; bei ░ ist eines ausgewichen.
terminal-pause =
    { $is_paused ->
        [yes] weiter
       *[no] Pause
    }
terminal-next-shot = nächster Schuss
terminal-paste-a-cell = in eine Partie lässt sich nur ein Feld einfügen, etwa E5
terminal-no-shots = es gibt keine Schüsse zu analysieren
terminal-par = Par { $shots }
terminal-par-set-by = Ergebnis des Computers
terminal-take-all = Mit { $key } versenkst du alle.
terminal-to-share = Zum Teilen
terminal-share-stays = Bleibt nach dem Beenden im Terminal.
terminal-to-sink = Zu versenken
terminal-best-line = Beste Lösung
terminal-paused = Angehalten.
terminal-own-board = Die Pfeile verschieben dein Spielfeld. Tab führt zurück.
terminal-fire-volley = Enter feuert; die Leertaste löst eine Markierung.
terminal-unmark = Löse
terminal-mark = Markiere
terminal-fire-at = Feuer auf
terminal-thinking = { $spinner } rechnet
terminal-seed = Seed { $seed }.

## The replay

terminal-turn = Zug { $turn } von { $turns }
terminal-replay = Wiederholung
terminal-layouts-left = Noch möglich
terminal-dodge = weg

## The help

terminal-about = Hilfe · jede Taste schließt sie
terminal-about-more = Hilfe · ↓ zeigt mehr · jede andere Taste schließt sie
terminal-about-arrow-keys = Pfeile
terminal-about-arrows = Den Cursor bewegen; auch mit Maus, Pos1, Ende und Bildtasten
terminal-about-typing = Tipp ein Feld ein, um hinzuspringen; Esc löscht es
terminal-about-end-keys = Pos1 Ende
terminal-about-ends = Der erste und der letzte Schuss
terminal-about-lines = Eine Zeile wählen
terminal-about-settings = Die Regeln oder die gewählte Einstellung ändern
terminal-about-answers = ○ Wasser  ✕ Treffer  C, * versenkt  ▲ Insel  ~ sicher Wasser  !! sicher
terminal-about-ships = c verstecktes Schiff   ░ wo es lag   ( ) zuletzt
terminal-about-battle = { terminal-about-ships }   ? Tipp   + markiert
terminal-about-menu =
    Ein böser Computer hat keine feste Aufstellung. Er sagt „Wasser“, solange
    noch eine zu allen Antworten passt. Lass ihm also kein Versteck.

    Füge einen Link ein, um ihn zu öffnen. Eigene Regeln: `battleship --help`.
terminal-about-placing =
    Das gewählte Schiff steht in Kleinbuchstaben; ! heißt: passt nicht.
    Klick auf ein Schiff, um es aufzunehmen.
terminal-about-save =
    Nach jedem Zug wird die Partie gespeichert in
    { $path }
terminal-about-advisor = ( ) Vorschlag   Füge eine Schussliste oder ein Raster zum Laden ein.
terminal-about-review =
    { "[ ]" } ist der Schuss, ( ) ein besserer. Die Chance ist der Anteil der
    bis dahin passenden Aufstellungen mit einem Schiff auf diesem Feld.
    Die Balken zeigen die Chancen der Schüsse, die Zeichen darunter Treffer.
terminal-about-link = Die Maus markiert hier Text, wie in jedem Terminal.

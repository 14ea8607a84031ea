## The frame

page-no-such-screen = Dieser Link ist beschädigt und führt nirgendwohin.
page-title = Evil Battleship
page-tab-title = Evil Battleship – Schiffe versenken
page-short-title = Battleship
page-description = Schiffe versenken gegen einen Computer, der seine Schiffe verschiebt, aber nie lügt. Mit einem Berater für Partien anderswo.
page-needs-javascript = Evil Battleship läuft in deinem Browser und braucht JavaScript.
page-starting = Evil Battleship lädt. Bleibt das hier stehen, fehlt ein Teil der Seite:
page-start-again = noch mal versuchen
page-from-disk = Evil Battleship wurde als Datei geöffnet, und eine Datei darf im Browser ihre Engine nicht laden. Starte web/serve, oder kopiere diesen Ordner auf einen Webserver.
page-loading = Lädt …
page-use-theme =
    { $theme ->
        [dark] Dunkles Design verwenden
       *[light] Helles Design verwenden
    }
page-language = Sprache
page-language-not-downloaded = { $language } ließ sich nicht laden. Versuch es noch mal, wenn du online bist.
page-dismiss = Schließen
page-failed = Das hat nicht geklappt
page-go-home = Zur Startseite
page-copied = { $what } kopiert.
page-copy-this = Kopiere das:
page-link = Link

## Trouble

page-try-again = Noch mal
page-reload = Neu laden
page-storage-trouble =
    { $trouble ->
        [full] Der Speicher dieses Browsers ist voll. Neue Züge gehen verloren, wenn du die Seite schließt oder neu lädst.
       *[blocked] Der Speicher dieses Browsers ist gesperrt. Neue Züge gehen verloren, wenn du die Seite schließt oder neu lädst.
    }
page-save-again = Erneut speichern
page-kept-as-copy = Ein anderer Tab hat weitergespielt, während Züge von hier nicht gespeichert waren. Sie liegen als Kopie unter „Deine Partien“.
page-not-deleted = Der Speicher dieses Browsers ist gesperrt, daher wurde nichts gelöscht.
page-ok = OK
page-not-drawn = Diese Ansicht ließ sich nicht zeichnen ({ $cause }). Gespeichertes ist unverändert.
page-engine-miscounts = Safari 16.4 und 16.5 würden falsche Chancen berechnen. Aktualisiere auf 16.6 oder neuer.
page-engine-not-downloaded = Das Spiel ließ sich nicht laden.
page-engine-replaced = Der Server hat diese Version des Spiels nicht mehr. Lade die Seite neu, um die neue zu bekommen.
page-engine-unsupported = In diesem Browser läuft das Spiel nicht. Es braucht Chrome 111, Firefox 121, Safari 16.6 oder neuer, mit WebAssembly.
page-engine-silent = sie hat nicht geantwortet
page-engine-not-started = sie ließ sich nicht starten
page-engine-stopped = Die Engine ist stehen geblieben ({ $cause }).
page-bad-request = die Engine konnte eine Anfrage der Seite nicht lesen ({ $cause })
page-outdated = In einem anderen Tab ging es schon weiter. So steht es jetzt.
page-record-gone = Das gibt es in diesem Browser nicht mehr.

## A board, as a screen reader says it

page-ring-last = letzter Schuss
page-ring-best = vorgeschlagen
page-ring-chosen = ausgewählt
page-ring-conflict = im Widerspruch
page-ship-sunk = { $name }, Länge { $length }, versenkt
page-ship-afloat =
    { $hits ->
        [0] { $name }, Länge { $length }
       *[other] { $name }, Länge { $length }, { $hits } Treffer
    }

## The first screen

page-levels = Stufen und Regeln
page-all-puzzles = Alle Rätsel
page-friends = Mit Freunden
page-challenge = Versenk meine Flotte
page-demonstration = So weicht er aus
page-games = Deine Partien
page-habits = Gewohnheiten
page-file = Datei öffnen
page-cheats = Er schummelt.
page-never-lies = Aber er lügt nie.
page-pitch = Der böse Computer zieht seine Schiffe heimlich aus deiner Schusslinie, aber nur dorthin, wo sie zu all seinen Antworten passen.
page-play = Spielen
page-door-advisor = Berater
page-door-advisor-help = Der beste Schuss, überall.
page-more = Mehr
page-todays-puzzle = Tagesrätsel
page-todays-puzzle-help = Umzingle eine kleine Flotte.
page-todays-puzzle-status = { $title } · { $status }
page-continue = Fortsetzen
page-bring-games = Partien mitnehmen
page-bring-games-help = Diese App hat eigenen Speicher.
page-licences = Lizenzen

## Your games

page-no-games = In diesem Browser gibt es noch keine.
page-own-storage = Diese installierte App hat ihren eigenen Speicher, daher fehlen hier die Partien aus dem Browser. Öffne dort „Deine Partien“ und tipp auf „Alles sichern“. Tipp dann hier auf „Sicherung laden“.
page-shelf-unfinished = Zum Fortsetzen
page-shelf-positions = Im Berater
page-shelf-challenges = Flotten für Freunde
page-shelf-finished = Beendet
page-shelf-unreadable = Unverändert gelassen
page-show-older = Ältere zeigen (noch { $count })
page-copy = Kopie
page-unreadable-record = Nicht lesbar
page-listed-name = { $title } ({ $details })
page-delete = { $name } löschen
page-delete-question = { $name } löschen? Das lässt sich nicht rückgängig machen.
page-download-unreadable = Spielstand herunterladen
page-shared-game = Geteilte Partie

## Backups

page-back-up = Alles sichern
page-backup-heading = Sichern oder laden
page-backup-help = Eine Datei enthält deine Partien, Ergebnisse, Profile und Einstellungen. Das Laden ergänzt nur und überschreibt nichts.
page-restore = Sicherung laden
page-restored =
    { $count ->
        [0] Nichts Neues wurde wiederhergestellt.
        [one] { $count } Eintrag wiederhergestellt.
       *[other] { $count } Einträge wiederhergestellt.
    }
page-restored-already = Alles aus dieser Sicherung ist schon da.
page-restored-settings = Die Einstellungen sind wiederhergestellt. Der Rest ist schon da.
page-restored-unsaved =
    { $trouble ->
        [full] Die Sicherung ist in diesem Tab geöffnet, aber nicht gespeichert, denn der Speicher ist voll.
       *[blocked] Die Sicherung ist in diesem Tab geöffnet, aber nicht gespeichert, denn der Speicher ist gesperrt.
    }
page-restored-unreadable =
    { $count ->
        [one] { $count } Eintrag bleibt
       *[other] { $count } Einträge bleiben
    } ungelesen erhalten: Die Daten in der Sicherung oder in diesem Browser sind beschädigt oder stammen von einer neueren Version.
page-restored-damaged =
    { $count ->
        [one] { $count } Eintrag in der Datei ist beschädigt und wurde ausgelassen.
       *[other] { $count } Einträge in der Datei sind beschädigt und wurden ausgelassen.
    }
page-backup-too-large = Das sind über 50 MB, viel mehr als jede Sicherung.
page-backup-foreign = Diese Datei ist keine Sicherung von Evil Battleship.
page-backup-cut-short = Diese Sicherung ist beschädigt: Sie ist abgeschnitten oder kein JSON mehr.
page-backup-newer = Diese Sicherung stammt von einer neueren Version. Lade die Seite neu, um sie zu aktualisieren.
page-backup-no-format = Diese Sicherung ist beschädigt: Sie nennt kein bekanntes Format.
page-backup-no-records = Diese Sicherung ist beschädigt: Die Liste der Einträge fehlt.

## Setting up a game

page-seed = Seed
page-seed-help = Derselbe Seed ergibt dieselbe Partie, hier und im Terminal.
page-seed-unset = zufällig
page-debug = Debug: Schiffe des Computers zeigen
page-level = Von leicht bis schwer
page-whole-number = { $label }: Gib eine ganze Zahl von 0 bis { $most } ein.
page-islands = Inseln
page-more-options = Weitere Optionen
page-islands-help = Felder, von denen beide wissen, dass sie leer sind.
page-islands-unset = wie üblich
page-head-start = Vorsprung
page-head-start-help = Freischüsse für den ersten Spieler, zum Ausgleich.
page-friends-start = Flotten aufstellen
page-friends-help = Spielt abwechselnd an diesem Bildschirm. Beim Weitergeben sind die Schiffe verdeckt.
page-first-player = Erster Spieler
page-second-player = Zweiter Spieler
page-challenge-start = Flotte aufstellen
page-challenge-help = Versteck eine Flotte und schick einen Link. Wie viele Schüsse braucht dein Freund?
page-your-name = Dein Name

## Choosing rules

page-rules = Regeln
page-customise = Anpassen
page-custom-rules = Eigene Regeln
page-rules-rows = Zeilen
page-rules-columns = Spalten
page-rules-touch = Aufstellen
page-rules-reveal = Antworten
page-rules-turns = Züge
page-rules-ships = Schiffe je Länge
page-rules-length = { $length }er
page-cancel = Abbrechen
page-use-rules = Übernehmen

## Placing a fleet

page-your-ships = Deine Schiffe
page-ship-unplaced = { $name }, Länge { $length }, nicht gesetzt
page-ship-placed = { $name }, Länge { $length }, { $place }
page-ship-at = { $name } auf { $place }.
page-placed-and-next = { $placed } Als Nächstes: { $name }.
page-pick-to-turn = Tipp zuerst auf das Schiff, das du drehen willst.
page-next-heading =
    { $heading ->
        [vertical] Das nächste Schiff liegt senkrecht.
       *[horizontal] Das nächste Schiff liegt waagerecht.
    }
page-ship-selected = { $name } ausgewählt.
page-none-placed = Kein Schiff ist gesetzt.
page-suggesting = Ein gutes Versteck wird gesucht …
page-how-to-rearrange = Zieh ein Schiff; zweimal tippen dreht es.
page-how-to-move = { $name }: aufs Wasser tippen, oder noch mal zum Drehen.
page-how-to-place =
    { $heading ->
        [vertical] { $name }, senkrecht: Tipp auf ein Feld.
       *[horizontal] { $name }, waagerecht: Tipp auf ein Feld.
    }
page-your-waters = Dein Spielfeld
page-suggest = Vorschlag
page-rate = Bewerten
page-placing-keys = Die Pfeiltasten wählen ein Feld, Enter setzt ein Schiff, und R dreht es.
page-rotate = Drehen
page-shuffle = Mischen
page-undo = Rückgängig
page-placing-missing = Diese Flotte wird nicht mehr aufgestellt.
page-send-missing = Hier gibt es keine Flotte zum Verschicken. Der Link eines Freundes enthält #open.
page-send-heading = Deine Flotte ist versteckt
page-send-help = Schick diesen Link einem Freund, mit den Worten: „{ $invitation }“
page-send-link = Der Link
page-send-from-disk = Diese Seite ist eine Datei, darum öffnet sich der Link nicht von selbst. Dein Gegenüber fügt ihn in Evil Battleship unter „{ page-file }“ ein.
page-send-link-help = Er verbirgt die Schiffe vor einem Blick, aber nicht vor hartnäckigen Schummlern.
page-copy-link = Link kopieren
page-share = Teilen
page-done = Fertig

## A game

page-game-missing = Diese Partie wurde gelöscht oder war nie in diesem Browser.
page-take-hits = Versenken
page-fire = Feuer
page-fleet-of = Schiffe: { $waters }
page-hint = Tipp
page-heat-map = Chancen
page-game-details = Regeln, Tasten und Speichern
page-game-keys = Die Pfeiltasten wählen ein Feld, und Enter schießt. Jeder Zug wird sofort gespeichert.
page-salvo-keys = Die Pfeiltasten wählen ein Feld. Enter markiert es, und „Feuer“ schießt die Salve. Jede Salve wird sofort gespeichert.
page-turn-letters = Buchstaben wechseln
page-latest-shots = Die letzten Schüsse
page-calls = { $who }: { $calls }
page-save = Spielstand
page-shot-log = Schussliste

## The end of a game

page-best-line-board = Eine beste Lösung
page-verdict = Das Ergebnis
page-finding-par = Par wird berechnet …
page-reply-name = Dein Name, für die Antwort
page-replay = Ansehen
page-best-line = Lösung
page-result = Ergebnis
page-reply = Flotte zurückschicken
page-next-lesson = Nächste Lektion
page-go-review = Analyse: { $shots }
page-ending-details = Regeln und Speichern
page-rules-and-seed = { $rules } Seed { $seed }.

## The replay and the demonstration

page-turn-of = Zug { $turn } von { $last }
page-turn = Zug
page-back = Zurück
page-pause = Pause
page-watch = Ansehen
page-step = Schritt
page-next-dodge = Manöver
page-watch-another = Noch eine
page-fleet-in-sight = Die aufgedeckte Flotte
page-can-still-claim = Noch möglich:

## Puzzles

page-puzzles = Rätsel
page-puzzles-help = Jeden Tag ein kleines Spielfeld, für alle dasselbe: am Montag sanft, am Sonntag teuflisch.
page-today = Heute
page-lessons = So wird gespielt
page-bests = Deine Rekorde
page-puzzle-number = Rätselnummer
page-go-to-puzzle = Öffnen
page-archive = Archiv

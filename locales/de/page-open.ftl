## Opening a file, pasted text or a link

page-open-title = Partie öffnen oder analysieren
page-open-choose = Datei wählen
page-open-paste = Oder füge eine Schussliste, ein Raster oder einen Link ein
page-open-own-rules = Wie im Text
page-open-reading = Wird gelesen …
page-open-file = Aus der Datei { $name }
page-open-button =
    { $kind ->
        [log] Im Berater öffnen
        [game] Partie öffnen
        [puzzle] Rätsel öffnen
        [backup] Wiederherstellen
       *[other] Öffnen
    }
page-open-review = Analyse

## What was found

page-open-position =
    { $entries ->
        [one] Eine Stellung: { $rules }, { $entries } Eintrag.
       *[other] Eine Stellung: { $rules }, { $entries } Einträge.
    }
page-open-challenge = Eine Flotte zum Versenken: { $title }.
page-open-game = Ein Spielstand: { $title }, { $progress }.
page-open-puzzle = Ein Link zum Rätsel { $id }.
page-open-backup = Eine Sicherung. Das Laden ergänzt nur und überschreibt nichts.
page-open-board = Das Spielfeld, wie es gelesen wurde
page-open-no-review = Eine Analyse ist nicht möglich. { $reason }
page-open-no-shots = Es ist noch kein Schuss gefallen.
page-open-keeps-rules = Eine Partie behält ihre eigenen Regeln.

## What only the player can say

page-open-unanswered = Wählen …
page-open-ask =
    { $about ->
        [signs] Diese Zeichen werden verschieden benutzt. Sag, was jedes in diesem Raster bedeutet.
        [side] Hier stehen die Schüsse mehrerer Seiten.
       *[sinkings] Manche Treffer in diesem Raster könnten ein ganzes Schiff sein, aber keines ist als versenkt markiert.
    }
page-open-sign = Was bedeutet „{ $sign }“?
page-open-meaning =
    { $meaning ->
        [miss] Wasser
        [hit] Treffer
        [sunk] Versenkt
        [island] Insel
       *[unknown] Unbeschossen
    }
page-open-side = Wessen Schüsse?
page-open-encoding = Wie wurde die Datei gespeichert?
page-open-encoding-name =
    { $label ->
        [windows-1251] Kyrillisch (Windows-1251)
        [koi8-r] Kyrillisch (KOI8-R)
        [ibm866] Kyrillisch (DOS)
        [windows-1252] Westlich (Windows-1252)
        [macintosh] Westlich (Mac)
        [utf-16le] Unicode (UTF-16)
       *[utf-16be] Unicode (UTF-16 BE)
    }
page-open-sinkings = Ist schon ein Schiff versenkt?
page-open-sunk-as-hits = Versenkte sind als Treffer gezeichnet
page-open-none-sunk = Kein Schiff ist versenkt

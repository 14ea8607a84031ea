## Why something that a person brings cannot be read

import-at-line = Zeile { $line } (`{ $text }`): { $cause }
import-cause = { $cause }

## Files of another kind

import-too-large = die Eingabe ist zu groß: über { $megabytes } MB, so viel braucht keine Partie
import-picture = das ist ein Bild, lesbar ist aber nur Text; tipp die Schüsse oder das Raster ab
import-rich-text = das ist formatierter Text (RTF); speichere ihn als reinen Text
import-pdf = das ist eine PDF-Datei; kopiere ihren Text und nimm den
import-office = das ist eine Arbeitsmappe, ein Dokument oder ein Archiv; speichere den Inhalt als CSV oder reinen Text
import-not-text = die Eingabe ist kein reiner Text oder hat eine andere Kodierung
import-stray-bytes = einige Buchstaben haben eine andere Kodierung
import-unknown-encoding = `{ $label }` ist keine bekannte Kodierung; versuch utf-8, utf-16, windows-1251 oder windows-1252
import-foreign-json = das ist JSON, aber kein Spielstand und auch sonst nichts von diesem Programm
import-json-report = das ist ein Bericht in JSON; nimm den Spielstand oder die Schussliste, aus der er stammt
import-report = das ist ein Bericht, der nicht alle Schüsse nennt; nimm die Schussliste oder das Raster, aus dem er stammt
import-stored = das ist { $name }, keine Partie und keine Schussliste
import-challenge = das ist die Flotte eines Freundes, nicht die Schüsse darauf; spiel sie zuerst
import-puzzle = das ist ein Link zu einem Rätsel, keine Schussliste; spiel es zuerst
import-profile = das ist ein Gegnerprofil, für `battleship learn` oder für „Gewohnheiten“ auf der Seite
import-layout = das zeigt, wo eine Flotte liegt, nicht die Schüsse darauf; nimm eine Schussliste oder ein Schussraster
import-not-a-layout = das ist keine Aufstellung; schreib Buchstabe und Strecke jedes Schiffs, etwa C:A1-A5, oder # vor eine Notiz

## Links

import-damaged-link = Dieser Link ist beschädigt. Vielleicht wurde er beim Kopieren abgeschnitten; lass ihn dir noch mal schicken.
import-several-links = hier stehen mehrere Links; nimm einen nach dem anderen
import-link-beside-shots = neben diesem Link stehen Schüsse; öffne den Link allein und trag sie danach ein
import-link-without-game = diese Adresse enthält keine Partie und gilt nur in dem Browser, aus dem sie stammt; frag nach dem Link der Partie
import-no-such-puzzle = dieser Link führt zum Rätsel `{ $name }`, und das gibt es nicht

## Rules, legends and islands

import-second-rules = eine frühere Zeile nennt andere Regeln
import-misspelt-rules = eine Regelzeile beginnt mit dem Wort `rules`
import-other-rules = es gelten das Spielfeld { $size } und die Flotte { $fleet }; nenne die Regeln der Partie, etwa `rules size=8x8 fleet=4,3,2`, oder setz # vor eine Notiz
import-bad-legend = eine Legende gibt jedem Zeichen eine Bedeutung, etwa `!=miss *=hit 0=unknown`; möglich sind `miss`, `hit`, `sunk`, `island` und `unknown`
import-no-island = schreib das Feld jeder Insel, etwa `island C3`
import-on-island = { $cell } ist eine Insel, dort kann kein Schiff liegen

## One shot

import-not-a-shot = das ist kein Schuss; schreib Feld und Antwort, etwa „E5 Wasser“, oder # vor eine Notiz
import-no-cell = kein Feld gefunden; schreib Buchstabe und Zahl, etwa E5
import-numbers-for-cell = statt eines Feldes stehen hier nur Zahlen, die bei 0 oder 1 beginnen und Zeile oder Spalte zuerst nennen können; schreib Buchstabe und Zahl, etwa E5
import-number-or-column = die Zahl kann die Textzeile oder die Spalte meinen; schreib das Feld wie E5
import-off-board = { $cause } auf dem Spielfeld ({ $size })
import-two-alphabets = die Felder stehen in zwei Alphabeten, und die kyrillischen В, Е und К sind nicht die Zeilen B, E und K; bleib bei einem
import-no-answer = die Antwort fehlt; schreib Wasser, Treffer oder versenkt
import-not-an-answer = `{ $word }` ist keine Antwort; schreib Wasser, Treffer oder versenkt
import-misspelt-answer = `{ $word }` ist keine Antwort; meinst du `{ $answer }`?
import-many-answers = hier stehen mehrere Antworten; schreib die Schüsse einer Seite, einen pro Zeile
import-many-cells = hier stehen mehrere Felder; schreib jedes mit eigener Antwort, etwa „A1 Wasser“
import-unexpected = `{ $text }` gehört nicht zu diesem Schuss; setz # vor eine Notiz
import-unknown-ship = `{ $text }` ist kein Schiff der Flotte { $fleet }; setz # vor eine Notiz
import-ship-of-preset = `{ $text }` ist kein Schiff der Flotte { $fleet }; die Regeln `{ $preset }` haben eines, versuch es damit
import-many-ships = `{ $text }` passt zu mehreren Schiffsarten; schreib den Buchstaben
import-half-a-span = { $cell } ist ein Feld, keine Strecke; schreib beide Enden, etwa B2-B3
import-span-afloat = nur „versenkt“ kann sagen, wo ein Schiff lag
import-totals = das sieht nach Summen für Zeilen oder Spalten aus, und die werden nicht unterstützt; gib nur Schüsse an
import-counted-hits = jeder Schuss braucht seine eigene Antwort, etwa „A1 Wasser“; Salven, bei denen nur die Zahl der Treffer genannt wird, werden nicht unterstützt

## Sides, order and tables

import-sides = hier gibt es mehrere Seiten: { $names }
import-unknown-side = keine Seite heißt `{ $name }`; hier gibt es { $names }
import-no-sides = keine Seite heißt `{ $name }`, denn hier sind keine Seiten genannt; nenne die Seite bei jedem Schuss, oder wähle keine
import-unnamed = `{ $name }` könnte eine Seite sein, aber andere Schüsse nennen keine; nenne die Seite bei jedem Schuss, oder setz # vor eine Notiz
import-text-between-shots = hier könnten die Schüsse einer anderen Seite beginnen; gib jeder Seite eine Überschrift, oder setz // vor eine Notiz
import-second-game = hier beginnen die Schüsse eines zweiten Spielers oder einer zweiten Partie; gib nur eine Seite einer Partie an
import-second-column = ein Schuss steht in einer zweiten Spalte, wie von einer anderen Seite; gib nur die Schüsse einer Seite an
import-second-table = hier beginnt eine zweite Tabelle; gib nur eine Seite an, oder schreib über jede Tabelle den Namen ihrer Seite
import-shared-turn = dieser Schuss teilt seinen Zug mit einem Fehlschuss, wie von einer zweiten Seite; nenne die Seite bei jedem Schuss, oder bei Salven die Regeln
import-unclear-order = die Schüsse sind ungeordnet, und es ist unklar, ob dieser oder Zeile { $line } zuerst kam; gib nur eine Seite einer Partie an, jeden Schuss mit eigener Nummer
import-other-order = die Spalte `{ $title }` könnte eine andere Reihenfolge angeben; nenne sie dann `order` und sonst `notes`
import-long-volley =
    { $most ->
        [one] eine Salve hat höchstens { $most } Schuss
       *[other] eine Salve hat höchstens { $most } Schüsse
    }, einen je Schiff; schreib `volley` vor jede
import-open-quote = hier öffnet ein Anführungszeichen, das nie geschlossen wird
import-other-answer = in einer anderen Spalte steht `{ $text }`, und das passt nicht zur Antwort

## Grids

import-grid-width = das Raster hat { $columns } Spalten, das Spielfeld ist aber { $size }; nenne die Regeln oder die Größe
import-grid-height =
    { $rows ->
        [one] das Raster, das hier endet, hat { $rows } Zeile
       *[other] das Raster, das hier endet, hat { $rows } Zeilen
    }, das Spielfeld ist aber { $size }; prüfe die Zeilen, oder nenne die Regeln oder die Größe
import-no-rows = das ist der Kopf eines Rasters, aber es folgt keine Zeile mit Zeichen; schreib in jedes Feld ein Zeichen, etwa M für Wasser und H für Treffer
import-numbered-from-zero = die Spalten zählen ab 0; zähl sie ab 1, wie die Felder
import-skipped-letter = ein russisches Spielfeld lässt Ё und Й aus; nimm А Б В Г Д Е Ж З И К
import-row-width =
    { $cells ->
        [one] die Zeile hat { $cells } Feld
       *[other] die Zeile hat { $cells } Felder
    }, nicht { $width }; schreib einen Punkt für ein unbekanntes Feld, oder richte sie an der Kopfzeile aus
import-unaligned = `{ $text }` steht nicht unter einer eigenen Spalte; richte es aus, oder schreib einen Punkt für jedes unbekannte Feld
import-signs =
    { $count ->
        [one] Zeile { $line }: Das Zeichen { $signs } ist mehrdeutig, daher braucht das Raster eine Legende
       *[other] Zeile { $line }: Die Zeichen { $signs } sind mehrdeutig, daher braucht das Raster eine Legende
    }
import-sunk-as-hits = die Treffer auf { $span } könnten ein ganzes Schiff sein, aber im Raster ist keines versenkt; schreib den Buchstaben eines versenkten Schiffs in seine Felder, oder nimm die Regel reveal=silent
import-second-grid = hier beginnt ein zweites Raster; gib nur das einer Seite an, oder schreib über jedes den Namen seiner Seite
import-shot-before-grid = ein Schuss kann nicht vor einem Raster stehen; setz ihn dahinter

## Copies of the program's own screens

import-part-of-board = der Bildschirm zeigt nur einen Teil des Spielfelds; vergrößere das Fenster, oder nimm den Spielstand
import-translated-screen = ein Bildschirm ist nur auf Englisch lesbar; nimm den Spielstand oder eine Schussliste
import-unnamed-rules = dieser Bildschirm zeigt eigene Regeln; nimm den Spielstand, oder nenne Größe, Flotte und Antwortregel
import-missing-shots = der Dialog zeigt nicht, um welchen Schuss es geht; kopiere ihn ganz
import-two-players = dieser Dialog enthält die Schüsse zweier Spieler; nimm den Spielstand, der die Seiten trennt
import-other-fleet = deine Schiffe in diesem Dialog sind nicht die Flotte { $fleet } auf { $size }; nenne die Regeln
import-dialogue-of-preset = dieser Dialog folgt anderen Regeln; versuch `{ $preset }`

## The flag that settles a refusal at the command line

flag-legend = ergänze --legend '{ $pairs }', mit `miss`, `hit`, `sunk`, `island` oder `unknown` als Bedeutung
flag-side = wähle eine, etwa mit --side '{ $name }'
flag-encoding = nenne sie, etwa mit --encoding windows-1251 oder --encoding utf-16
flag-reveal = ergänze --reveal silent, wenn versenkte Schiffe als Treffer gezeichnet sind, oder --reveal { $reveal }, wenn keines versenkt ist

## What was passed over or assumed

noted-remark =
    { $is_title ->
        [yes] Zeile { $line } (`{ $text }`) wurde als Titel gelesen
       *[no] Zeile { $line } (`{ $text }`) wurde als Zeile mit Anmerkung gelesen
    }
noted-more-remarks =
    { $count ->
        [one] { $count } weitere Anmerkung wurde übergangen
       *[other] { $count } weitere Anmerkungen wurden übergangen
    }
noted-only-comments = es gibt Kommentare, aber keine Schüsse, daher ist das Spielfeld leer
noted-column = aus der Spalte `{ $title }` wurden nur Schiffe und Strecken gelesen
noted-sorted = die Schüsse wurden nach Nummer oder Zeit geordnet
noted-full-volleys = es sind keine Salven markiert, daher wurden je { score-shots } angenommen; schreib vor jede eine Zeile `volley`
noted-classic-assumed = die Regeln der Partie sind nicht genannt, daher wurde „Klassisch“ angenommen
noted-from-grid = dem Dialog fehlen die ersten Schüsse, daher wurden sie aus seinem Raster gelesen
noted-advisors-screen = ein Bildschirm zeigt weder die Reihenfolge der Antworten noch alle Einzelheiten; die gespeicherte Liste des Beraters schon

## What the program stores

stored-newer = { $name } hat das Format { $found }, und diese Version liest nur bis Format { $latest }; das stammt von einer neueren Version
stored-cut-short = { $name } ist beschädigt: Das Ende fehlt
stored-malformed = { $name } ist beschädigt: Ein Teil fehlt oder ist anders, als dieses Programm ihn schreibt
stored-damaged = { $name } ist beschädigt: { $cause }

kept-name =
    { $key ->
        [format] ein Spielstand
        [challenge] eine Herausforderung
        [placing] eine halb aufgestellte Flotte
        [results] eine Ergebnisliste
        [advisor] eine Stellung des Beraters
        [position] eine geteilte Stellung
        [profile] ein Profil
        [backup] eine Sicherung der Seite
       *[other] eine Datei
    }

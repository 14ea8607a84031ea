## The key to a heat map

page-heat-key = Chance auf ein Schiff in Prozent.
page-heat-key-ship = !! ist sicher ein Schiff.
page-heat-key-water = Ein Punkt ist sicher Wasser.

## The advisor

page-advisor-board = Das Spielfeld des Gegners
page-advisor-fleet = Die Flotte des Gegners
page-advisor-last = Zuletzt:
page-advisor-no-entries = Noch leer
page-advisor-answer = Antwort
page-advisor-miss = Wasser
page-advisor-hit = Treffer
page-advisor-sunk = Versenkt
page-advisor-remove = Eintrag entfernen
page-advisor-cancel = Noch mal tippen bricht ab.
page-advisor-conflicting = Das kann nicht alles stimmen
page-advisor-choose-mend = Wähle eine Korrektur oder ein Feld.
page-advisor-no-suggestion = Kein Vorschlag
page-advisor-tap-a-cell = Tipp auf ein Feld, um es einzutragen.
page-advisor-thinking = Rechnet …
page-advisor-notes = Hinweise und Einträge
page-advisor-finish = Fertig
page-advisor-welcome = Schieß in deinem Spiel auf das umrandete Feld, oder tipp auf das Feld, das du selbst gewählt hast. Weiter unten kannst du die Partie benennen und den Gegner angeben.
page-advisor-if-told = Falls es dir gesagt wurde.
page-advisor-conflict = Widerspruch
page-advisor-all-mends = Alle { $count } Korrekturen
page-advisor-entries = Einträge
page-advisor-in-conflict = , im Widerspruch
page-advisor-copy = Übertragen
page-advisor-restart = Neu anfangen
page-advisor-turn-letters = Achsen tauschen
page-advisor-open = Öffnen
page-advisor-volley = Schüsse in deiner Salve
page-advisor-volley-help = Einer für jedes deiner Schiffe, das noch schwimmt.
page-advisor-keys = Die Pfeiltasten wählen ein Feld. M ist Wasser, H Treffer und S versenkt.
page-advisor-hide = Wohin mit meiner Flotte?
page-advisor-hiding = Ein gutes Versteck wird gesucht …
page-advisor-hiding-board = Das Versteck für deine Flotte
page-advisor-opponent = Wer ist dein Gegner?
page-advisor-new-friend = Ein Freund, mit Namen …
page-advisor-friends-name = Der Name deines Freundes
page-advisor-add-friend = Freund hinzufügen

## Opponents

page-opponents-heading = Gelernte Gewohnheiten
page-opponents-help = Auf „Schwer“ und „Albtraum“ studiert der Computer nach der Partie deine Flotte und deine Schüsse. Im Berater kannst du einen Freund nennen und jede Partie zu seinem Profil hinzufügen. Alles bleibt in diesem Browser.
page-opponents-none = Noch wurde nichts gelernt.
page-opponents-add = Profil aus Datei laden
page-opponents-added = Die Partien des Profils sind jetzt da.
page-opponents-too-large = Das sind über { $megabytes } MB, viel mehr als jedes Profil.
page-opponents-unreadable = { $cause } Es bleibt unverändert.
page-opponents-save = Als Datei speichern
page-opponents-games = Partien
page-opponents-more-games = Frühere Partien
page-opponents-remove = Partie { $number } entfernen
page-opponents-confirm-remove = Ja, Partie { $number } entfernen
page-opponents-forget = Vergessen
page-opponents-confirm-forget = Ja, alle diese Partien vergessen

## The review

page-review-heading = Analyse · { $title }
page-review-too-soon = Die Analyse gibt es nach der Partie.
page-review-starting = Der erste Schuss wird beurteilt …
page-review-progress = Beurteilte Schüsse: { $judged } von { $shots }
page-review-board = Das Spielfeld vor dem Schuss
page-review-before = Vor Schuss { $number } von { $shots }
page-review-step = Schuss { $number }, { $cell }: { $answer }. { $judgement }
page-review-shots = Schüsse
page-review-shot = Schuss
page-review-previous = Voriger Schuss
page-review-next = Nächster Schuss
page-review-summary = Fazit
page-review-key-taken = Chance
page-review-key-offered = beste Chance
page-review-key-hit = Treffer
page-review-key-mistake = Fehler

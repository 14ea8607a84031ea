## The advisor's list of games

terminal-advised-going-on = Deine Partien
terminal-advised-which = Welches Spiel?
terminal-advised-finished = Beendet
terminal-advised-own = Andere Regeln
terminal-advised-name = Neuer Name: { $name }
terminal-advised-delete = „{ $name }“ endgültig löschen? Enter löscht, Esc behält die Partie.
terminal-advised-about =
    Jede Partie hat eigene Regeln, einen Gegner und ihren eigenen Verlauf. Für
    eigene Regeln starte das Programm mit Optionen wie --size und --fleet.
terminal-key-rename = umbenennen
terminal-help-rename = Der Partie einen Namen geben
terminal-key-delete-game = löschen
terminal-help-delete-game = Die Partie nach Rückfrage löschen

## A game in the advisor

terminal-advised-layout = Eine Aufstellung ist eine Art, die ganze Flotte zu setzen.
terminal-advised-next = Drück { $key } für die nächste Partie. Diese bleibt in der Liste.
terminal-key-next-game = nächste Partie
terminal-help-next-game = Neue Partie mit denselben Regeln und demselben Gegner

## Painting

terminal-advised-marks = Wähle eine Markierung
terminal-advised-paint = Klick oder zieh. Oder Enter auf ein Feld, Leertaste an beiden Enden.
terminal-advised-stroke = Geh zum letzten Feld und drück die Leertaste. Esc bricht ab.
terminal-key-paint = markieren
terminal-help-paint = Die gewählte Markierung setzen; ebenso per Klick
terminal-key-begin-stroke = ziehen
terminal-help-begin-stroke = Eine Linie beginnen oder beenden; die Pfeiltasten führen sie

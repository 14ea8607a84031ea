## The advisor's list of games

page-advised-going-on = Deine Partien
page-advised-finished = Beendet
page-advised-which = Welches Spiel?
page-advised-last = Zuletzt gewählt
page-advised-fleet = Schiffe der Länge { $lengths }
page-advised-own = Andere oder eigene Regeln
page-advised-begin = Mit diesen Regeln starten

## A game in the advisor

page-advised-back = Zurück zu allen Partien
page-advised-all = Alle Partien
page-advised-next = Nächste Partie
page-advised-name = Name der Partie
page-advised-rename = Umbenennen
page-advised-renamed = Die Partie heißt jetzt „{ $name }“.
page-advised-layout = Eine Aufstellung ist eine Art, die ganze Flotte zu setzen.

## Painting

page-advised-under-way = Laufende Partie übertragen
page-advised-marks = Markierungen
page-advised-pick = Wähle eine Markierung
page-advised-paint = Dann tipp oder zieh über Felder.
page-advised-erase = Radieren
page-advised-keys = M, H und S wählen eine Markierung, und Enter setzt sie. Umschalt mit den Pfeiltasten zieht, und Entf radiert.

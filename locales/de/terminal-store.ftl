## What the program says about its saves and the other files in the data folder

terminal-store-no-folder = es gibt keinen Datenordner; setze XDG_DATA_HOME
terminal-store-unreadable = { $path } ist nicht lesbar und bleibt unverändert: { $cause }
terminal-store-unwritable = { $path } lässt sich nicht schreiben: { $cause }
terminal-store-system =
    { $kind ->
        [NotFound] Datei oder Ordner nicht gefunden
        [PermissionDenied] keine Berechtigung
        [ReadOnlyFilesystem] das Laufwerk ist schreibgeschützt
        [StorageFull] das Laufwerk ist voll
        [NotADirectory] statt eines Ordners liegt dort eine Datei
        [IsADirectory] statt einer Datei liegt dort ein Ordner
       *[other] { $text }
    }
terminal-store-unsaved = die Partie geht ungespeichert weiter: { $cause }
terminal-store-unrecorded = das Ergebnis ist nicht festgehalten: { $cause }
terminal-store-unremembered = deine Flotte wurde nicht gemerkt: { $cause }
terminal-store-cannot-resume = { $path } lässt sich nicht fortsetzen: { $cause }
terminal-store-cannot-open-link = dieser Link lässt sich nicht öffnen: { $cause }
terminal-store-not-a-game = das ist kein Spielstand; eine Schussliste liest `advise`
terminal-store-nothing-to-resume = in { $path } gibt es keine offene Partie
terminal-store-running-elsewhere = diese Partie läuft schon woanders, daher geht es hier mit einer Kopie weiter
terminal-store-keeps-its-own = eine fortgesetzte Partie behält ihre Regeln, ihre Spieler und ihren Seed
terminal-store-bot-missing = in dieser Partie spielte ein Bot; ohne --{ $part } 'cmd:...' springt der Computer ein
terminal-store-saved-finished =
    Die Partie ist gespeichert in { $path }
    Gib die Datei an `battleship review`, oder für eine Schussliste an `battleship export`.
terminal-store-saved =
    Die Partie ist gespeichert in { $path }
    Setze sie mit `battleship play --resume` fort.
terminal-store-saved-with-bots =
    Die Partie ist gespeichert in { $path }
    Setze sie mit `battleship play --resume` und denselben Optionen 'cmd:...' fort.

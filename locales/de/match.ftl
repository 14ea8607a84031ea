## A match between two devices: how it stands

meeting-title =
    { $is_duel ->
        [yes] Duell mit { $name } · { $rules }
       *[no] Match mit { $name } · { $rules }
    }
meeting-open-title =
    { $is_duel ->
        [yes] Duell · { $rules }
       *[no] Match · { $rules }
    }
meeting-awaits-guest = Warte, bis dein Freund den Link öffnet.
meeting-place-yours = Stell deine Flotte auf.
meeting-awaits-fleet = { $name } stellt noch die Flotte auf.
meeting-your-turn = Du bist dran.
meeting-their-turn = { $name } ist dran.
meeting-they-have-finished = { $name } ist fertig. Du bist dran.
meeting-you-have-finished =
    { $shots ->
        [one] Mit { $shots } Schuss versenkt. { $name } ist noch nicht fertig.
       *[other] Mit { $shots } Schüssen versenkt. { $name } ist noch nicht fertig.
    }
meeting-won =
    { $shots ->
        [one] Du hast mit { $shots } Schuss gewonnen.
       *[other] Du hast mit { $shots } Schüssen gewonnen.
    }
meeting-lost =
    { $shots ->
        [one] { $name } hat mit { $shots } Schuss gewonnen.
       *[other] { $name } hat mit { $shots } Schüssen gewonnen.
    }
meeting-duel-won = Du hast das Duell mit { $yours } zu { $theirs } Schüssen gewonnen.
meeting-duel-lost = { $name } hat das Duell mit { $theirs } zu { $yours } Schüssen gewonnen.
meeting-drawn = Unentschieden: Ihr habt beide { $shots } Schüsse gebraucht.
meeting-you-resigned = Du hast aufgegeben.
meeting-they-resigned = { $name } hat aufgegeben. Du hast gewonnen.
meeting-called-off = Du hast das Match abgesagt.
meeting-they-want-rematch = { $name } will eine Revanche.
meeting-awaits-rematch = Warte, bis { $name } die Revanche annimmt.

## Its screen

seat-invites = { $name } lädt dich zu einem Match ein.
seat-invites-to-duel = { $name } fordert dich zum Duell. Ihr schießt beide auf dieselbe ausweichende Flotte. Wer sie mit weniger Schüssen versenkt, gewinnt.
seat-move-seat = Auf diesem Gerät als { $name } weiterspielen? Das andere Gerät verliert den Platz.
seat-duel-briefing = Ihr jagt dieselbe ausweichende Flotte und seht die Schüsse des anderen erst am Ende. Wer weniger braucht, gewinnt.
seat-you = Du
seat-your-fleet = Deine Flotte
seat-their-fleet = Flotte von { $name }
seat-your-shots = Deine Schüsse
seat-their-shots = Schüsse von { $name }
seat-you-lead = Du führst { $you }:{ $them }.
seat-they-lead = { $name } führt { $them }:{ $you }.
seat-level = Es steht { $each }:{ $each }.

## Why a command was not carried out. Each is a clause.

objection-large-rules = ein Match hat höchstens { $side } Zeilen, { $side } Spalten und { $ships } Schiffe
objection-crowded = die Flotte passt nicht auf dieses Spielfeld oder liegt für ein Match zu eng
objection-duel-rules = ein Duell geht nur mit vorgegebenen Regeln
objection-seat-taken = es ist schon jemand beigetreten
objection-not-begun = die Partie hat noch nicht begonnen
objection-not-your-turn = du bist nicht dran
objection-moved-on = das Match ist inzwischen weitergegangen
objection-fleets-are-set = die Partie hat begonnen, also bleiben die Flotten, wo sie sind
objection-no-placing = im Duell stellen sich die Flotten selbst auf
objection-over = die Partie ist vorbei
objection-not-over = die Partie ist noch nicht vorbei
objection-called-off = das Match wurde abgesagt

## Why the server refused a request. Each is a clause.

referee-bad-request = die Anfrage ist nicht lesbar: { $cause }
referee-no-such-call = der Server kennt diesen Aufruf nicht
referee-no-such-match = auf diesem Server gibt es dieses Match nicht
referee-no-such-round = in diesem Match gibt es diese Partie nicht
referee-no-seat = dieses Gerät hat keinen Platz im Match; vielleicht wurde er auf ein anderes übertragen
referee-invitation-spent = diese Einladung wurde schon benutzt oder zurückgezogen; bitte um einen neuen Link
referee-bad-key = ein Schlüssel hat { $shortest } bis { $longest } Zeichen
referee-too-large = eine Anfrage darf höchstens { $bytes } Bytes haben
referee-too-slow = die Anfrage kam nicht innerhalb von { $seconds } s an
referee-not-stored = der Server konnte das nicht speichern, vielleicht ist seine Festplatte voll; nichts hat sich geändert, versuch es später noch mal
referee-unreadable = der Server kann dieses Match nicht lesen
referee-too-many-connections = der Server hat zu viele Verbindungen; versuch es gleich noch mal
referee-too-many-matches =
    { $minutes ->
        [one] es wurden zu viele Matches begonnen; versuch es in { $minutes } Minute noch mal
       *[other] es wurden zu viele Matches begonnen; versuch es in { $minutes } Minuten noch mal
    }

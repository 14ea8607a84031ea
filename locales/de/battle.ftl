## Parts of the messages below, whose arguments they share

score-shots =
    { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    }
score-help =
    { $helped ->
        [yes] , mit Hilfe
       *[no] { "" }
    }

## The menu

menu-level =
    { $level ->
       *[race] Rennen
        [easy] Leicht
        [normal] Normal
        [hard] Schwer
        [evil] Böse
        [nightmare] Albtraum
        [solo] Solo
    }
menu-level-description =
    { $level ->
       *[race] Er weicht zwischen Inseln aus. Umzingle ihn, ehe du sinkst.
        [easy] Seine Schiffe bleiben liegen, und er schießt blind.
        [normal] Seine Schiffe bleiben liegen, und er setzt bei Treffern nach.
        [hard] Er weicht nie aus, lernt aber, wie du aufstellst und zielst.
        [evil] Das Original. Er weicht aus und schießt blind.
        [nightmare] Er weicht mit Weitblick aus und schießt wie auf „Schwer“.
        [solo] Kein Gegenfeuer. Versenke schneller als der Computer.
    }
menu-game = { $opponent } · { $rules }
menu-lesson = Einführung { $step }
menu-puzzle = Rätsel { $number }
menu-ships = Schiffe { $touch }
menu-no-room = die Flotte passt nicht auf dieses Spielfeld
menu-no-room-found = für die Flotte wurde auf diesem Spielfeld kein Platz gefunden
menu-same-names = gib den beiden Spielern verschiedene Namen
seed-malformed = ein Seed ist eine ganze Zahl von 0 bis 18446744073709551615

## Placing

placing-title = Flotte aufstellen
placing-title-for = { $name }, stell deine Flotte auf
placing-over-to = { $name } ist dran. Nicht spicken, { $other }!
placing-i-am = Ich bin { $name }
placing-listing =
    { $left ->
        [0] { $game }: Deine Flotte ist bereit
        [one] { $game }: noch { $left } Schiff zu setzen
       *[other] { $game }: noch { $left } Schiffe zu setzen
    }
placing-second-fleet = { $game }: Die zweite Flotte fehlt noch
placing-for-link = Link für Freunde · { $rules }
placing-unfinished =
    { $left ->
        [one] noch { $left } Schiff zu setzen
       *[other] noch { $left } Schiffe zu setzen
    }
placing-make-link = Link erstellen
placing-hide = Flotte verstecken
placing-start = Los
placing-no-such-ship = dieses Schiff gibt es nicht
placing-nothing-to-undo = es gibt nichts zurückzunehmen
placing-other-fleet = das ist nicht die Flotte dieser Regeln

## Boards and shots

board-state =
    { $state ->
       *[open] unbeschossen
        [island] Insel
        [water] sicher Wasser
        [miss] Wasser
        [hit] Treffer
        [sunk] versenkt
    }
board-ship = { $ship }
board-ship-in-state = { $state }, { $ship }
board-call = { $cell } { $outcome }.
board-dodged = Wasser, ausgewichen
board-call-with-cry = { $call } { $cry }

## A game in a list, and its players

listing-pairing = { $defender } + { $shooter }
listing-solo = { $defender } solo
listing-friends = { $first } und { $second }
listing-from = Von { $friend }
listing-demonstration = Vorführung
listing-progress = { score-shots }{ score-help }
listing-last-shot = { $hits } Treffer, zuletzt { $cell }
listing-friend-won = Sieg für { $friend }
listing-sunk = Versenkt
listing-won = Gewonnen
listing-lost = Verloren
listing-you = Du
listing-computer = Computer
listing-player = Spieler { $number }
listing-some-friend = einem Freund
listing-your-friend = Dein Freund

## A battle

battle-fleet-of = Flotte von { $name }
battle-enemy-waters = Gegnerflotte
battle-your-fleet = Deine Flotte
battle-is-cornered = Umzingelt! Jetzt trifft jeder Schuss.
battle-cannot-dodge = Er kann nicht mehr ausweichen. Versenke seine Schiffe.
battle-head-start =
    { $shots ->
        [one] Vorsprung: noch { $shots } Freischuss.
       *[other] Vorsprung: noch { $shots } Freischüsse.
    }
battle-choose = Wähle ein Feld für deinen Schuss.
battle-volley-ready = Die Salve ist bereit.
battle-mark = Markiere { $volley } Felder: bisher { $marked }.
battle-thinking = Der Computer zielt.
battle-lesson =
    { $step ->
       *[1] Das Schiff weicht aus, solange es woanders hin kann. Sperr eine Rinne mit einem Fehlschuss, dann sitzt es in der anderen fest.
        [2] Ein Fehlschuss sperrt jeden Platz, der durch sein Feld führt. Schieß, wo sich viele kreuzen, dann genügen zwei.
        [3] Das wahrscheinlichste Feld ist nicht immer das beste. Wähle erst, wo die zwei Schiffe bleiben sollen, und sperr den Rest mit drei Fehlschüssen.
    }
battle-race-without-islands = Er weicht aus. Umzingle ihn, ehe du sinkst.
battle-hidden = { $friend } hat eine Flotte versteckt. Wie viele Schüsse brauchst du?
battle-sink-theirs = { $score } Jetzt bist du dran.
battle-demonstration = Sieh zu, wie die Schiffe ausweichen, bis kein Versteck mehr bleibt.
battle-takes-aim = zielt
battle-waits = wartet: Wer trifft, darf noch mal
battle-sinkings = { $sinkings }.
battle-sinking = { $cell } { $outcome }
battle-no-escape = Kein Ausweg!
battle-dodged = Ausgewichen!
battle-took-back = { $cells } zurückgenommen.
battle-stood-in = Der Bot läuft nicht, also ist der Computer eingesprungen.

hint-cells = Versuch { $cells }.
hint-rules-out = Versuch { $cell }: Wasser schließt { $chance } der Aufstellungen aus.
hint-hits = Versuch { $cell }: { $chance } Trefferchance.
hint-shortens = Versuch { $cell }: { $chance } Chance. { $likelier } hat { $its_chance }, aber so wird die Partie kürzer.

studied-yours =
    { $games ->
        [0] Der Computer kennt noch keine Partie von dir
        [one] Der Computer hat { $games } Partie von dir studiert
       *[other] Der Computer hat { $games } Partien von dir studiert
    }{ $will_learn ->
        [yes] { " " }und studiert diese, sobald sie vorbei ist.
       *[no] { "." }
    }
studied-theirs =
    { $games ->
        [0] Der Computer kennt noch keine Partie von { $name }
        [one] Der Computer hat { $games } Partie von { $name } studiert
       *[other] Der Computer hat { $games } Partien von { $name } studiert
    }{ $will_learn ->
        [yes] { " " }und studiert diese, sobald sie vorbei ist.
       *[no] { "." }
    }

## Why a command was not carried out

puzzle-unknown = es gibt kein Rätsel `{ $text }`; nimm eine Zahl von 1 bis { $last } oder intro-1 bis intro-{ $lessons }
refused-known-layout = diese Aufstellung ist nicht mehr geheim; schick eine eigene zurück
refused-computers-turn = der Computer ist dran
refused-sure-water = { $cell } muss Wasser sein, denn Schiffe berühren sich nicht
refused-all-marked = alle { $volley } sind markiert; schieß, oder nimm eine Markierung weg
refused-lying-bot = die Flotte des Bots passt nicht zu seinen früheren Antworten
refused-not-cornered = die Flotte ist noch nicht umzingelt
refused-shot-stands = unter Freunden gilt ein Schuss, denn die Antwort ist schon gefallen
refused-nothing-to-undo = es gibt keinen Schuss zurückzunehmen
refused-no-replay-yet = die Wiederholung gibt es nach der Partie
volley-twice = { $cell } steht zweimal in der Salve
volley-size =
    { $due ->
        [one] dieser Zug hat { $due } Schuss, nicht { $given }
       *[other] dieser Zug hat { $due } Schüsse, nicht { $given }
    }

## The end of a game

ending-lost =
    { $hits ->
        [one] Verloren, { $hits } Treffer fehlte
       *[other] Verloren, { $hits } Treffer fehlten
    }{ score-help }.
ending-sunk =
    Flotte mit { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüssen
    } versenkt{ score-help }.
ending-you-won =
    Gewonnen mit { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüssen
    }{ score-help }.
ending-friend-won =
    { $friend } gewinnt mit { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüssen
    }{ score-help }.
ending-shared = Geteilte Partie: { $result }, { $progress }
ending-dodges =
    { $dodges ->
        [0] Die Flotte musste nie ausweichen
        [one] Die Flotte ist einmal ausgewichen
       *[other] Die Flotte ist { $dodges }-mal ausgewichen
    } und hat nie gelogen: Diese Aufstellung passt zu jeder Antwort.
ending-never-moved = Seine Schiffe haben sich nie bewegt: Diese Aufstellung passt zu jeder Antwort.
ending-friends-score = { $friend } brauchte für deine Flotte { score-shots }{ score-help }; Par war { $par }.
ending-try-again = Neuer Versuch
ending-watch-another = Noch eine
ending-play-again = Noch mal
ending-your-shots = Deine Schüsse
ending-players-shots = Schüsse des Spielers
ending-shots-of = Schüsse von { $name }
ending-under-par = Gut gespielt! { $by } unter Par: Der Computer brauchte { $par }.
ending-over-par =
    { $by ->
        [0] Genau Par: Der Computer brauchte { $par }.
       *[other] { $by } über Par: Der Computer brauchte { $par }.
    }
ending-slip = Nach Schuss { $number }, { $cell }, war Par nicht mehr zu schaffen; mit { $better } schon.
ending-best-line = Eine beste Lösung: { $misses }, danach nur Treffer.
ending-share = Evil Battleship, { $title }: { score-shots }, Par { $par }{ score-help }
ending-tiles = { $tiles }💥

replay-start = So lagen die Schiffe am Anfang.
replay-slipped-away = Entwischt: { $ships }.

challenge-first = Versenk meine Flotte!
challenge-reply = Für deine Flotte habe ich { score-shots } gebraucht{ score-help }. Versenk meine!

## The player's record

results-streak =
    { $days ->
        [one] Deine Serie: { $days } Tag.
       *[other] Deine Serie: { $days } Tage.
    }
results-is-best = Das ist dein Rekord auf dieser Stufe.
results-best-is = Dein Rekord auf dieser Stufe: { score-shots }.
results-best = { $game }: { score-shots }
results-record =
    { $solved } gelöst, { $at_par } auf Par. { $streak ->
        [one] Serie: { $streak } Tag
       *[other] Serie: { $streak } Tage
    }; längste: { $longest }.
results-daily =
    { $date }, { $difficulty ->
       *[gentle] sanft
        [easy] leicht
        [moderate] mittel
        [tricky] knifflig
        [hard] schwer
        [tough] hart
        [fiendish] teuflisch
    }, { $par }

## What is wrong with a save

save-earlier-layout = eine frühere Aufstellung: { $cause }
save-layout = eine Aufstellung: { $cause }
save-half-a-fight = es fehlt entweder der Schütze oder die Flotte, auf die er schießt
save-extra-shots =
    { $is_first ->
        [yes] die erste Seite hat mehr Schüsse als Züge
       *[no] die zweite Seite hat mehr Schüsse als Züge
    }
save-stray-move = eine Flotte hat sich ohne Schuss bewegt
save-shot =
    { $is_first ->
        [yes] Schuss { $number } der ersten Seite: { $cause }
       *[no] Schuss { $number } der zweiten Seite: { $cause }
    }
save-missing-shot = er fehlt in seiner Salve
save-not-an-answer = `{ $text }` ist keine Antwort
save-misfit = „{ $shot }“ passt nicht zur gespeicherten Aufstellung

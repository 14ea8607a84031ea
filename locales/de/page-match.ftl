## The ways to play a friend

page-friends-two-devices = Auf zwei Geräten
page-friends-other-ways = Andere Wege
page-match = Match
page-match-door = Versteckt eure Flotten und schießt abwechselnd, live oder über Tage.
page-duel = Duell
page-duel-door = Beide Flotten weichen aus. Wer weniger Schüsse braucht, gewinnt, ganz ohne Glück.
page-one-screen = Ein Bildschirm
page-one-screen-door = Reicht dieses Gerät hin und her.
page-challenge-door = Schick eine Flotte als Link, damit ein Freund sie versenkt.

## Inviting and joining

page-match-help = Du bekommst einen Link zum Verschicken. Dein Freund braucht kein Konto, und ihr müsst nicht gleichzeitig online sein.
page-duel-help = Jeder von euch jagt eine Flotte, die zwischen denselben Inseln ausweicht. Die Schüsse des anderen seht ihr erst am Ende. Wer weniger braucht, gewinnt.
page-match-create = Freund einladen
page-match-link-help = Schick ihn einem Freund. Er gilt nur einmal.
page-match-link-local = Diese Adresse funktioniert nur auf diesem Computer. Für einen Freund in deinem Netz starte den Server mit --lan.
page-match-words = Spiel Schiffe versenken mit mir:
page-duel-words = Ich fordere dich zum Duell im Schiffeversenken:
page-match-new-invitation = Neue Einladung erstellen
page-match-own-invitation = Das ist deine eigene Einladung. Hier ist dein Match.
page-match-join = Beitreten
page-match-link-cut = Diese Einladung ist abgeschnitten. Bitte deinen Freund, sie noch einmal zu schicken.
page-match-spent = Diese Einladung gilt nicht mehr
page-match-spent-help = Sie wurde benutzt, ersetzt oder zurückgezogen. Wenn du selbst beigetreten bist, öffne das Match in jenem Browser. Von dort kannst du es auch hierher holen. Sonst bitte deinen Freund um einen neuen Link.
page-match-start-own = Eigenes Match starten

## Playing

page-match-place-early = Flotte schon aufstellen
page-match-place-again = Aufstellung ändern
page-match-ready = Bereit
page-match-begun = Die Partie hat begonnen
page-match-begun-help = { CAPITAL($opponent) } ist bereit, also spielst du mit der Flotte, die du geschickt hast.
page-match-come-back = Du kannst diese Seite schließen. Die Startseite zeigt dir, wenn du dran bist.
page-match-your-turn = Matches, die auf dich warten
page-shelf-matches = Matches mit Freunden
page-match-tab = ● { $status }
page-match-not-open = Auf { $cell } kannst du nicht schießen. Wähle ein anderes Feld.
page-match-volley-full = Die Salve ist voll. Tipp auf ein markiertes Feld, um es freizugeben.
page-match-details = Mehr zu diesem Match
page-match-resign = Aufgeben
page-match-resign-question = Diese Partie aufgeben? Dann gewinnt { $opponent }.
page-match-call-off = Absagen
page-match-call-off-question = Dieses Match absagen? Die Einladung gilt dann nicht mehr.
page-match-delete-question = { $name } löschen? Läuft die Partie noch, gibst du sie damit auf. Das lässt sich nicht rückgängig machen.
page-match-delete-anyway = Der Server kann deine Aufgabe nicht annehmen, dein Gegner wartet also weiter. Das Match trotzdem löschen?
page-match-transfer = Gerät wechseln
page-match-transfer-heading = Auf einem anderen Gerät weiterspielen
page-match-transfer-help = Öffne ihn auf deinem anderen Gerät. Wer ihn öffnet, übernimmt deinen Platz, also behalte ihn für dich.
page-match-moved = Das Match ist jetzt auf deinem anderen Gerät
page-match-transfer-accept = Hierher holen

## The end

page-match-rematch = Revanche
page-match-rematch-accept = Revanche annehmen
page-match-rematch-asked = Revanche angeboten
page-match-replay = Wiederholung: { $shots }
page-match-review-last = Letzte Partie analysieren
page-match-no-shots = In dieser Partie gibt es keine Schüsse zu analysieren.

## Trouble

page-match-no-server = Ein Match auf zwei Geräten braucht einen Server, und diese Kopie der Seite hat keinen. Öffne die Seite, auf der das Match begonnen wurde.
page-match-unreachable = Der Server ist nicht erreichbar.
page-match-retrying = { $trouble } Neuer Versuch läuft …
page-match-shot-kept = { $trouble } Dein Schuss ist gespeichert und wird noch gesendet.
page-match-shot-waits = Dein letzter Schuss hat den Server noch nicht erreicht.
page-match-no-seat = Dieser Browser hat keinen Platz in diesem Match. Öffne das Match dort, wo du beigetreten bist, und wähle „Gerät wechseln“.
page-match-seat-newer = Diesen Platz hat eine neuere Version der Seite gespeichert.
page-match-seat-damaged = Dieser Platz ist beschädigt.
page-match-not-joined = Der Beitritt wurde unterbrochen. Öffne das Match, um weiterzumachen.

## A friend's shots, in the advisor

page-their-shots-help = Tippe der Reihe nach auf jedes Feld, auf das dein Gegner schießt. Ein zweites Tippen nimmt es zurück. Ist die Partie hinzugefügt, weicht der Vorschlag zum Verstecken diesen Schüssen aus.
page-their-shots-board = Schüsse auf meine Flotte

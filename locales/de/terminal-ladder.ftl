## The ladder

terminal-play-about = { $stage } ({ $details })
terminal-ladder = Kampagne
terminal-ladder-about = Eine Etappe noch mal spielen, für mehr Sterne.
terminal-ladder-stars = Kampagne: { $stars }.
terminal-stage-closed = gewinne erst die Etappe davor
terminal-key-next-stage = weiter
terminal-help-next-stage = Zur nächsten Etappe der Kampagne

## Puzzles

terminal-next-puzzle = Das nächste Rätsel kommt um Mitternacht.

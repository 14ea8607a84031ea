## The ladder

terminal-play-about = { $stage } ({ $details })
terminal-ladder = The ladder
terminal-ladder-about = Play a stage again, for more stars.
terminal-ladder-stars = The ladder: { $stars }.
terminal-stage-closed = win the stage before this one first
terminal-key-next-stage = next stage
terminal-help-next-stage = Go on to the next stage of the ladder

## Puzzles

terminal-next-puzzle = The next puzzle comes at midnight.

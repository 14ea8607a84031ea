## The advisor's list of games

terminal-advised-going-on = Your games
terminal-advised-which = Which game?
terminal-advised-finished = Finished
terminal-advised-own = Other rules
terminal-advised-name = Name: { $name }
terminal-advised-delete = Delete { $name } for good? Enter deletes it, and Esc keeps it.
terminal-advised-about =
    Each game has its own rules, opponent and undo. For rules of your own,
    start the program with flags such as --size and --fleet.
terminal-key-rename = rename
terminal-help-rename = Give the game a name
terminal-key-delete-game = delete
terminal-help-delete-game = Delete the game, after asking

## A game in the advisor

terminal-advised-layout = A layout is one way to place the whole fleet.
terminal-advised-next = Press { $key } for the next game. This one stays in the list.
terminal-key-next-game = next game
terminal-help-next-game = Begin another game with the same rules and opponent

## Painting

terminal-advised-marks = Pick a mark
terminal-advised-paint = Click or drag. Or press Enter on a cell, or Space at each end of a ship.
terminal-advised-stroke = Move to the last cell, and press Space. Esc cancels.
terminal-key-paint = paint
terminal-help-paint = Put the chosen mark on the cell; so does a click
terminal-key-begin-stroke = drag
terminal-help-begin-stroke = Begin or end a drag, which the arrows lead

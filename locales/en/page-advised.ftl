## The advisor's list of games

page-advised-going-on = Your games
page-advised-finished = Finished
page-advised-which = Which game?
page-advised-last = Your last choice
page-advised-fleet = Ships of length { $lengths }
page-advised-own = Other rules, or your own
page-advised-begin = Start with these rules

## A game in the advisor

page-advised-back = Back to all games
page-advised-all = All games
page-advised-next = Next game
page-advised-name = Name of this game
page-advised-rename = Rename
page-advised-renamed = This game is now called “{ $name }”.
page-advised-layout = A layout is one way to place the whole fleet.

## Painting

page-advised-under-way = Copy a game under way
page-advised-marks = Marks
page-advised-pick = Pick a mark
page-advised-paint = Then tap or drag over cells.
page-advised-erase = Erase
page-advised-keys = M, H and S pick a mark, and Enter paints with it. Shift with the arrow keys drags, and Delete erases.

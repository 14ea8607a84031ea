## A friend's shots, in the advisor

page-their-shots-help = Tap each cell that they fire at, in order. A second tap takes it back. Once the game is added, the advice on where to hide avoids them.
page-their-shots-board = Their shots at my fleet

## The key to a heat map. It names only the signs that are on the board.

page-heat-key = Chance of a ship in percent.
page-heat-key-ship = !! is a certain ship.
page-heat-key-water = A dot is certain water.

## The advisor

page-advisor-board = The opponent's waters
page-advisor-fleet = The opponent's fleet
page-advisor-last = Last:
page-advisor-no-entries = No entries yet
page-advisor-answer = Answer
page-advisor-miss = Miss
page-advisor-hit = Hit
page-advisor-sunk = Sunk
page-advisor-remove = Remove this entry
page-advisor-cancel = Tap it again to cancel.
page-advisor-conflicting = These cannot all be true
page-advisor-choose-mend = Choose a mend, or tap a cell.
page-advisor-no-suggestion = No suggestion
page-advisor-tap-a-cell = Tap a cell to enter it.
page-advisor-thinking = Thinking…
page-advisor-notes = Notes and entries
page-advisor-finish = Finish
page-advisor-welcome = Fire at the ringed cell in your own game, or tap the cell that you chose instead. Further down, you can name this game and say who your opponent is.
page-advisor-if-told = If you were told.
page-advisor-conflict = Conflict
page-advisor-all-mends = All { $count } mends
page-advisor-entries = Entries
page-advisor-in-conflict = , in conflict
page-advisor-copy = Copy a board
page-advisor-restart = Start over
page-advisor-turn-letters = Turn letters
page-advisor-open = Open
page-advisor-volley = Shots in your volley
page-advisor-volley-help = One for each of your own ships afloat.
page-advisor-keys = Arrow keys choose a cell. M, H and S answer the question.
page-advisor-hide = Where to hide my fleet
page-advisor-hiding = Looking for a good hiding place…
page-advisor-hiding-board = Where to hide your fleet
page-advisor-opponent = Who is your opponent?
page-advisor-new-friend = A friend, by name…
page-advisor-friends-name = Your friend's name
page-advisor-add-friend = Add this friend

## Opponents

page-opponents-heading = What has been learnt
page-opponents-help = On Hard and Nightmare the computer studies your fleet and your shots once a game is over. In the advisor, you can name a friend and add each game to theirs. All of it stays in this browser.
page-opponents-none = Nothing has been learnt yet.
page-opponents-add = Add a profile from a file
page-opponents-added = The profile's games are here now.
page-opponents-too-large = That is over { $megabytes } MB, far larger than any profile.
page-opponents-unreadable = { $cause } It is left as it is.
page-opponents-save = Save as a file
page-opponents-games = Games
page-opponents-more-games = Earlier games
page-opponents-remove = Remove game { $number }
page-opponents-confirm-remove = Yes, remove game { $number }
page-opponents-forget = Forget
page-opponents-confirm-forget = Yes, forget all these games

## The review

page-review-heading = Review · { $title }
page-review-too-soon = The review comes once the game is over.
page-review-starting = Judging the first shot…
page-review-progress = Judged { $judged } of { $shots } shots
page-review-board = The board before the shot
page-review-before = Before shot { $number } of { $shots }
page-review-step = Shot { $number }, { $cell }: { $answer }. { $judgement }
page-review-shots = Shots
page-review-shot = Shot
page-review-previous = Previous shot
page-review-next = Next shot
page-review-summary = Summary
page-review-key-taken = chance
page-review-key-offered = best on offer
page-review-key-hit = hit
page-review-key-mistake = mistake

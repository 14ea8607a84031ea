## The advisor

terminal-advisor-entered = { $count } entered
terminal-advisor-entered-in-volleys = volleys of { $shots } · { $count } entered
terminal-advisor-board = Enemy waters
terminal-advisor-advice = Advice
terminal-advisor-mend = Mend { $number } of { $count }
terminal-advisor-no-mends = Mends
terminal-advisor-room = The answers leave room for
terminal-advisor-thinking = { $spinner } thinking
terminal-advisor-answer-for = Answer for
terminal-advisor-ask-opponent = Who is your opponent?
terminal-advisor-copy = copy a board
terminal-advisor-done-copying = done copying
terminal-advisor-hiding = Looking for a good hiding place…
terminal-advisor-h-is-a-row = H is a row; a hit is entered with { $key }.
terminal-advisor-no-ship = there is no ship to name here
terminal-advisor-not-a-log = that is a game, not a list of shots; paste it in the menu
terminal-advisor-moved-on = another window has changed the position to this; nothing was entered
# It is printed as a comment above a shot log.
terminal-advisor-printout = Your entries. `battleship advise` can go on from here.
terminal-key-add-game = add game
terminal-help-add-game = Add the game, finished or not, to your friend's games

## The review

terminal-review-title = Review · { $title }
terminal-review-shot = shot { $number } of { $count }
terminal-review-judging = { $spinner } Judging shot { $number }
terminal-review-cannot-judge = cannot judge shot { $number }: { $cause }
terminal-review-board = Before it
terminal-review-shots = Shots
terminal-review-miss = miss
terminal-review-hit = hit
terminal-review-sunk = sunk
terminal-review-mistake = mistake
terminal-review-forced = forced
terminal-review-dodged = dodged

## Profiles

terminal-profile-no-player = nothing has been learnt of you yet
terminal-profile-unknown = no games of `{ $name }` are known; `battleship learn` lists the opponents, and adds games
terminal-profile-undeletable = cannot delete { $path }: { $cause }
terminal-profile-still-used =
    { $count ->
        [one] one unfinished game is running or cannot be changed, so it still uses what was forgotten
       *[other] { $count } unfinished games are running or cannot be changed, so they still use what was forgotten
    }

## What is learnt from whole games: where an opponent shoots, and games that were not finished.

habit-shy = Keeps ships away from the cells that were shot early in earlier games.

past-no-shots = the game has no shots yet

opponent-unfinished-game =
    Game { $number }, { $rules }: not sunk after { $ours ->
        [one] { $ours } shot
       *[other] { $ours } shots
    }; they fired { $theirs }

hiding-from-shots =
    { $suggestion } This goes by where this opponent shot in { $games ->
        [one] { $games } game
       *[other] { $games } games
    }.
hiding-no-shots = { $suggestion } None of this opponent's shots is known yet, so it hides from good play in general.

studied-shots =
    { $studied } It hides its fleet from your shots, going by { $games ->
        [one] { $games } earlier game
       *[other] { $games } earlier games
    }.

friend-fired = They fired at { $cell }, as their shot { $number }.
friend-unfired = Their shot at { $cell } is taken back.
friend-shots = Their shots at my fleet ({ $count })
friend-offer-unfinished = Add this unfinished game to { $friend }'s games
friend-offer-again = Update this game in { $friend }'s games

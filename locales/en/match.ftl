## A match between two devices: how it stands

meeting-title =
    { $is_duel ->
        [yes] Duel with { $name } · { $rules }
       *[no] Match with { $name } · { $rules }
    }
meeting-open-title =
    { $is_duel ->
        [yes] Duel · { $rules }
       *[no] Match · { $rules }
    }
meeting-awaits-guest = Waiting for your friend to open the link.
meeting-place-yours = Place your fleet.
meeting-awaits-fleet = Waiting for { $name } to place a fleet.
meeting-your-turn = Your turn.
meeting-their-turn = Waiting for { $name } to fire.
meeting-they-have-finished = { $name } has finished. Your turn.
meeting-you-have-finished =
    { $shots ->
        [one] Sunk in { $shots } shot. Waiting for { $name } to finish.
       *[other] Sunk in { $shots } shots. Waiting for { $name } to finish.
    }
meeting-won =
    { $shots ->
        [one] You won in { $shots } shot.
       *[other] You won in { $shots } shots.
    }
meeting-lost =
    { $shots ->
        [one] { $name } won in { $shots } shot.
       *[other] { $name } won in { $shots } shots.
    }
meeting-duel-won = You won the duel, with { $yours } shots against { $theirs }.
meeting-duel-lost = { $name } won the duel, with { $theirs } shots against your { $yours }.
meeting-drawn = A draw: you both took { $shots } shots.
meeting-you-resigned = You resigned.
meeting-they-resigned = { $name } resigned, so you won.
meeting-called-off = You called the match off.
meeting-they-want-rematch = { $name } wants a rematch.
meeting-awaits-rematch = Waiting for { $name } to accept the rematch.

## Its screen

seat-invites = { $name } invites you to a match.
seat-invites-to-duel = { $name } invites you to a duel. You each shoot at the same dodging fleet, and whoever sinks it in fewer shots wins.
seat-move-seat = Go on as { $name } on this device? The other device will lose the seat.
seat-duel-briefing = You both face the same dodging fleet, and see each other's shots only at the end. Fewer shots win.
seat-you = You
seat-your-fleet = Your fleet
seat-their-fleet = { $name }'s fleet
seat-your-shots = Your shots
seat-their-shots = { $name }'s shots
seat-you-lead = You lead { $you }–{ $them }.
seat-they-lead = { $name } leads { $them }–{ $you }.
seat-level = The score is { $each }–{ $each }.

## Why a command was not carried out. Each is a clause.

objection-large-rules = a match has at most { $side } rows, { $side } columns and { $ships } ships
objection-crowded = the fleet does not fit on this board, or fits too tightly for a match
objection-duel-rules = a duel is played by the rules of a preset
objection-seat-taken = someone has joined already
objection-not-begun = the battle has not begun
objection-not-your-turn = it is not your turn
objection-moved-on = the match has moved on since then
objection-fleets-are-set = the battle has begun, so the fleets stay where they are
objection-no-placing = in a duel the fleets place themselves
objection-over = the game is over
objection-not-over = the game is not over yet
objection-called-off = the match was called off

## Why the server refused a request. Each is a clause.

referee-bad-request = the request cannot be read: { $cause }
referee-no-such-call = the server has no such call
referee-no-such-match = this server has no such match
referee-no-such-round = the match has no such round
referee-no-seat = this device has no seat in the match; it may have been moved to another
referee-invitation-spent = this invitation has been used or withdrawn; ask for a new link
referee-bad-key = a key has from { $shortest } to { $longest } characters
referee-too-large = a request may have at most { $bytes } bytes
referee-too-slow = the request did not arrive within { $seconds } s
referee-not-stored = the server could not store this, perhaps because its disk is full; nothing has changed, so try again later
referee-unreadable = the server cannot read this match
referee-too-many-connections = the server has too many connections; try again in a moment
referee-too-many-matches =
    { $minutes ->
        [one] too many matches have been started; try again in { $minutes } minute
       *[other] too many matches have been started; try again in { $minutes } minutes
    }

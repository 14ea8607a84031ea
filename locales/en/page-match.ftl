## The ways to play a friend

page-friends-two-devices = On two devices
page-friends-other-ways = Other ways
page-match = Match
page-match-door = Hide your fleets and take turns, live or over days.
page-duel = Duel
page-duel-door = Both fleets dodge. Fewer shots win, and luck has no part.
page-one-screen = One screen
page-one-screen-door = Pass this device back and forth.
page-challenge-door = Send a fleet in a link, for a friend to sink.

## Inviting and joining

page-match-help = You get a link to send. Your friend needs no account, and you need not be online together.
page-duel-help = Each of you hunts a fleet that dodges, among the same islands. Neither sees the other's shots until the end, and whoever needs fewer wins.
page-match-create = Invite a friend
page-match-link-help = Send it to one friend. It works once.
page-match-link-local = This address works only on this computer. For a friend on your network, start the server with --lan.
page-match-words = Play Battleship with me:
page-duel-words = I challenge you to a Battleship duel:
page-match-new-invitation = Make a new invitation
page-match-own-invitation = That is your own invitation, so here is your match.
page-match-join = Join
page-match-link-cut = This invitation is cut short. Ask your friend to send it again.
page-match-spent = This invitation no longer works
page-match-spent-help = It has been used, replaced or withdrawn. If it was you who joined, open the match in that browser, where you can also move it to this one. Otherwise, ask your friend for a new link.
page-match-start-own = Start a match of your own

## Playing

page-match-place-early = Place my fleet meanwhile
page-match-place-again = Change my fleet
page-match-ready = Ready
page-match-begun = The game has begun
page-match-begun-help = { CAPITAL($opponent) } is ready, so you play with the fleet that you sent.
page-match-come-back = You can close this page. The first screen will show when it is your turn.
page-match-your-turn = Matches that wait for you
page-shelf-matches = Matches with friends
page-match-tab = ● { $status }
page-match-not-open = { $cell } cannot be fired at. Choose another cell.
page-match-volley-full = The volley is full. Tap a marked cell to free it.
page-match-details = More about this match
page-match-resign = Resign
page-match-resign-question = Resign this game? { $opponent } will win it.
page-match-call-off = Call it off
page-match-call-off-question = Call this match off? Its invitation will stop working.
page-match-delete-question = Delete { $name }? If a game is still on, you resign it. That cannot be undone.
page-match-delete-anyway = The server cannot take your resignation, so your friend will be left waiting. Delete the match anyway?
page-match-transfer = Change device
page-match-transfer-heading = Go on with another device
page-match-transfer-help = Open it on your other device. Whoever opens it takes your seat, so keep it to yourself.
page-match-moved = The match is now on your other device
page-match-transfer-accept = Move it here

## The end

page-match-rematch = Rematch
page-match-rematch-accept = Accept the rematch
page-match-rematch-asked = Rematch offered
page-match-replay = Replay: { $shots }
page-match-review-last = Review the last game
page-match-no-shots = That game has no shots to review.

## Trouble

page-match-no-server = Matches on two devices need a server, and this copy of the page has none. Open the page where the match was started.
page-match-unreachable = The server cannot be reached.
page-match-retrying = { $trouble } Trying again…
page-match-shot-kept = { $trouble } Your shot is kept, and will be sent.
page-match-shot-waits = Your last shot has not reached the server yet.
page-match-no-seat = This browser has no seat in this match. Open the match where you joined it, and choose Change device.
page-match-seat-newer = This seat was stored by a newer version of the page.
page-match-seat-damaged = This seat is damaged.
page-match-not-joined = Joining was cut short. Open it to go on.

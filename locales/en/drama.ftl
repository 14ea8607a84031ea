## The meter. A fleet is cornered when it has only one set of cells left to lie on.

meter-cornering = { $percent }% cornered
meter-cornered = Cornered!
# This and the next are for a fleet that stays put.
meter-searching = { $percent }% narrowed
meter-found = Tracked down!
meter-places =
    { $places ->
        [one] { $places } spare hiding place
       *[other] { $places } hiding places
    }
meter-took =
    { $places ->
        [one] −{ $places } hiding place
       *[other] −{ $places } hiding places
    }
meter-spoken =
    { $places ->
        [one] { $places } hiding place ruled out.
       *[other] { $places } hiding places ruled out.
    } { SENTENCE($reading) }

## Banners

news-first-hit = First hit!
news-sunk =
    { $count ->
        [1] Ship sunk!
       *[other] { $count } ships sunk!
    }
news-cornered = Fleet cornered!
news-loss =
    { $count ->
        [1] You lost your { $ships }!
       *[other] You lost { $count } ships: { $ships }!
    }

## How each fleet stands

status-hits-to-go =
    { $hits ->
        [one] { $hits } hit to go
       *[other] { $hits } hits to go
    }
status-afloat = { $afloat } of { $ships } afloat

## What the computer says. Each line must be true whenever its occasion comes, and fit two short
## lines on a phone.

# Before the first shot, if its ships can move.
remark-will-dodge =
    { $line ->
       *[0] I cheat, but I never lie. Fire away.
        [1] My ships can move. Good luck.
        [2] I dodge. Corner me if you can.
    }
# The same, if they cannot.
remark-will-stay =
    { $line ->
       *[0] My ships stay put. Find them.
        [1] No tricks today. Just good hiding.
        [2] Anchors down. Do your worst.
    }
# A plain miss. These must suit a fleet that stays put.
remark-missed =
    { $line ->
       *[0] A fine splash.
        [1] The fish send their regards.
        [2] Nobody home.
        [3] Has the sea offended you?
        [4] Water. Do go on.
        [5] You showed that wave.
    }
# A miss that takes room from a fleet that dodges.
remark-squeezed =
    { $line ->
       *[0] Hm. I was saving that spot.
        [1] You are doing this on purpose.
        [2] It is getting snug in here.
        [3] I liked that bit of sea.
        [4] Still a miss. Stop smiling.
        [5] Who shrank my ocean?
    }
# A miss when it is in trouble. These too must suit a fleet that stays put.
remark-relieved =
    { $line ->
       *[0] Shall we call it a draw?
        [1] Is it warm, or is it just me?
        [2] A miss! That counts as a miss!
        [3] I can hardly watch.
        [4] Water, thank goodness.
        [5] Wouldn't you like a little rest?
    }
# A miss where the answers had already left no place for a ship.
remark-wasted =
    { $line ->
       *[0] No ship could even be there.
        [1] That one cost me nothing.
        [2] I couldn't hide there if I tried.
    }
# A ship was under the shot, and moved.
remark-dodged =
    { $line ->
       *[0] I was right there. Was.
        [1] Too slow!
        [2] Ooh, that would have hurt.
        [3] Lovely shot. I moved.
        [4] You hit my wake. Bravo.
        [5] Now you see me…
    }
remark-barely-dodged =
    { $line ->
       *[0] That was far too close.
        [1] Phew. Moved just in time.
        [2] I can't dodge for ever!
    }
remark-first-hit =
    { $line ->
       *[0] Ow! That was not the plan.
        [1] I cannot lie. That is a hit.
        [2] What? You actually hit me!
    }
remark-hit =
    { $line ->
       *[0] Ow.
        [1] That was fresh paint!
        [2] I felt that.
        [3] How rude.
        [4] Yes, yes. A hit.
        [5] Must you?
    }
remark-sunk =
    { $line ->
       *[0] I was fond of that ship.
        [1] Glug.
        [2] That was uncalled for.
    }
remark-cornered =
    { $line ->
       *[0] Nowhere left to go. I give up running.
        [1] Cornered. Me! How embarrassing.
        [2] No room left. Make it quick.
    }
remark-sank-yours =
    { $line ->
       *[0] Oh dear. Was that yours?
        [1] More for my collection.
        [2] I do love the bubbles.
    }
remark-won =
    { $line ->
       *[0] I win, and I never told a lie.
        [1] The sea is mine. Again?
        [2] Do come back with more ships.
    }
remark-lost =
    { $line ->
       *[0] I surrender. Well played.
        [1] White flag. Tell no one.
        [2] You win. I demand a rematch.
    }

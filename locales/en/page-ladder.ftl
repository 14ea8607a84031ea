## The first screen, and those behind its last door

page-door-friends-help = At this screen, or far apart.
page-door-levels = Levels and more
page-door-levels-help = Other games, rules and stages.
page-games-help = Continue, replay or back them up.
page-streak =
    { $days ->
        [one] Your streak: { $days } day
       *[other] Your streak: { $days } days
    }
page-streak-days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
page-tab-levels = Levels
page-tab-ladder = Ladder
page-all-puzzles-help = The introduction and earlier days.
page-demonstration-help = See the trick, with the ships in sight.
page-habits-help = Where you and friends put ships.
page-file-help = A saved game, or a list of shots.
page-preview = A ship slips away from a shot, under the words: It cheats. It never lies.

## The ladder

page-ladder-help = Win a stage to open the next, and win in fewer shots for more stars. You have { $stars }.
page-move-ships = Move my ships
page-next-stage = Next stage
page-all-stages = All stages

## Puzzles

page-learn-how = New here? Learn how
page-next-puzzle =
    { $hours ->
        [0] Next puzzle in { $minutes } min.
       *[other] Next puzzle in { $hours } h { $minutes } min.
    }

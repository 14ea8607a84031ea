## What the program says about its saves and the other files in the data folder.

terminal-store-no-folder = there is no data folder; set XDG_DATA_HOME
terminal-store-unreadable = cannot read { $path }, which is left as it is: { $cause }
terminal-store-unwritable = cannot write { $path }: { $cause }
# The text is the system's own, in English. The kind is the name of a `std::io::ErrorKind`.
terminal-store-system =
    { $kind ->
       *[other] { $text }
    }
terminal-store-unsaved = the game goes on unsaved: { $cause }
terminal-store-unrecorded = the result is not recorded: { $cause }
terminal-store-unremembered = your fleet is not remembered: { $cause }
terminal-store-cannot-resume = cannot resume { $path }: { $cause }
terminal-store-cannot-open-link = cannot open that link: { $cause }
terminal-store-not-a-game = it is not a saved game; `advise` reads a list of shots
terminal-store-nothing-to-resume = there is no unfinished game to resume in { $path }
terminal-store-running-elsewhere = that game is running elsewhere, so this one goes on as a copy
terminal-store-keeps-its-own = a resumed game keeps its own rules, players and seed
# The part is the name of a flag: shooter or defender.
terminal-store-bot-missing = this game's { $part } was a bot; without --{ $part } 'cmd:...' the computer stands in
terminal-store-saved-finished =
    The game is saved in { $path }
    Give that file to `battleship review`, or to `battleship export` for a list of shots.
terminal-store-saved =
    The game is saved in { $path }
    Continue it with `battleship play --resume`.
terminal-store-saved-with-bots =
    The game is saved in { $path }
    Continue it with `battleship play --resume`, and the same 'cmd:...' flags.

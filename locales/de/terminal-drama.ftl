terminal-remark = „{ $remark }“
terminal-key-mute = stumm
terminal-key-unmute = Ton
terminal-help-mute = Glocke bei Versenken und Spielende aus- oder einschalten
terminal-muted =
    { $is_muted ->
        [yes] Die Glocke ist aus.
       *[no] Die Glocke ist an.
    }
terminal-about-dodge = ≈ ein Schiff ist ausgewichen   Die Anzeige steigt, je weniger Verstecke.

terminal-remark = “{ $remark }”
terminal-key-mute = mute
terminal-key-unmute = sound
terminal-help-mute = Silence the bell, or let it ring for sinkings and endings
terminal-muted =
    { $is_muted ->
        [yes] The bell is off.
       *[no] The bell is on.
    }
terminal-about-dodge = ≈ a ship dodged this shot   The meter fills as hiding places run out.

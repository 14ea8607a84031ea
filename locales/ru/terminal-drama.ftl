terminal-remark = «{ $remark }»
terminal-key-mute = без звука
terminal-key-unmute = звук
terminal-help-mute = Выключить или включить сигнал при потоплении и в конце
terminal-muted =
    { $is_muted ->
        [yes] Сигнал выключен.
       *[no] Сигнал включён.
    }
terminal-about-dodge = ≈ корабль увернулся   Шкала растёт, когда укрытий становится меньше.

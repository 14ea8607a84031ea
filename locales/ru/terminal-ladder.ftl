## The ladder

terminal-play-about = { $stage } ({ $details })
terminal-ladder = Кампания
terminal-ladder-about = Переиграть этап ради звёзд.
terminal-ladder-stars = Кампания: { $stars }.
terminal-stage-closed = сначала пройдите предыдущий этап
terminal-key-next-stage = дальше
terminal-help-next-stage = Перейти к следующему этапу кампании

## Puzzles

terminal-next-puzzle = Следующая задача появится в полночь.

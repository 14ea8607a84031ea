## The advisor's list of games

terminal-advised-going-on = Ваши партии
terminal-advised-which = Какая игра?
terminal-advised-finished = Окончены
terminal-advised-own = Другие правила
terminal-advised-name = Название: { $name }
terminal-advised-delete = Удалить «{ $name }» навсегда? Enter — удалить, Esc — оставить.
terminal-advised-about =
    У каждой партии свои правила, соперник и отмена ходов. Свои правила
    задаются при запуске флагами, например --size и --fleet.
terminal-key-rename = назвать
terminal-help-rename = Дать партии название
terminal-key-delete-game = удалить
terminal-help-delete-game = Удалить партию после подтверждения

## A game in the advisor

terminal-advised-layout = Расстановка — это один из способов разместить весь флот.
terminal-advised-next = { $key } — следующая партия. Эта останется в списке.
terminal-key-next-game = ещё партия
terminal-help-next-game = Начать новую партию с теми же правилами и соперником

## Painting

terminal-advised-marks = Выберите отметку
terminal-advised-paint = Щёлкайте или ведите мышью. Или Enter на клетке, Пробел на концах корабля.
terminal-advised-stroke = Перейдите к последней клетке и нажмите Пробел. Esc — отмена.
terminal-key-paint = отметить
terminal-help-paint = Поставить выбранную отметку; то же делает щелчок
terminal-key-begin-stroke = линия
terminal-help-begin-stroke = Начать или закончить линию, которую ведут стрелки

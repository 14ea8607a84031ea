## The advisor's list of games

page-advised-going-on = Ваши партии
page-advised-finished = Окончены
page-advised-which = Какая игра?
page-advised-last = Ваш прошлый выбор
page-advised-fleet = Корабли длиной { $lengths }
page-advised-own = Другие или свои правила
page-advised-begin = Начать по этим правилам

## A game in the advisor

page-advised-back = Назад ко всем партиям
page-advised-all = Все партии
page-advised-next = Следующая партия
page-advised-name = Название партии
page-advised-rename = Назвать
page-advised-renamed = Теперь партия называется «{ $name }».
page-advised-layout = Расстановка — это один из способов разместить весь флот.

## Painting

page-advised-under-way = Перенести начатую партию
page-advised-marks = Отметки
page-advised-pick = Выберите отметку
page-advised-paint = Нажимайте или ведите по клеткам.
page-advised-erase = Стереть
page-advised-keys = M, H и S выбирают отметку, а Enter ставит её. Стрелки с Shift ведут линию, Delete стирает.

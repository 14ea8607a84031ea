## The key to a heat map

page-heat-key = Шанс корабля в процентах.
page-heat-key-ship = !! — точно корабль.
page-heat-key-water = Точка — точно вода.

## The advisor

page-advisor-board = Поле соперника
page-advisor-fleet = Флот соперника
page-advisor-last = Ход:
page-advisor-no-entries = Пусто
page-advisor-answer = Ответ
page-advisor-miss = Мимо
page-advisor-hit = Ранил
page-advisor-sunk = Убил
page-advisor-remove = Удалить запись
page-advisor-cancel = Нажмите ещё раз для отмены.
page-advisor-conflicting = Здесь противоречие
page-advisor-choose-mend = Выберите исправление или клетку.
page-advisor-no-suggestion = Совета нет
page-advisor-tap-a-cell = Нажмите на клетку, чтобы записать ответ.
page-advisor-thinking = Думаем…
page-advisor-notes = Заметки и записи
page-advisor-finish = Готово
page-advisor-welcome = Выстрелите в своей игре в обведённую клетку или нажмите на ту, которую выбрали сами. Ниже можно назвать партию и указать соперника.
page-advisor-if-told = Если вам сказали.
page-advisor-conflict = Противоречие
page-advisor-all-mends = Все исправления ({ $count })
page-advisor-entries = Записи
page-advisor-in-conflict = , противоречие
page-advisor-copy = Перенести поле
page-advisor-restart = Очистить
page-advisor-turn-letters = Сменить буквы
page-advisor-open = Открыть
page-advisor-volley = Выстрелов в вашем залпе
page-advisor-volley-help = По одному за каждый ваш живой корабль.
page-advisor-keys = Стрелки выбирают клетку. M — мимо, H — ранил, S — убил.
page-advisor-hide = Где спрятать флот
page-advisor-hiding = Ищем хорошее укрытие…
page-advisor-hiding-board = Где спрятать ваш флот
page-advisor-opponent = Кто ваш соперник?
page-advisor-new-friend = Друг, по имени…
page-advisor-friends-name = Имя друга
page-advisor-add-friend = Добавить друга

## Opponents

page-opponents-heading = Изученные привычки
page-opponents-help = На уровнях «Трудный» и «Кошмар» компьютер после партии изучает ваш флот и ваши выстрелы. В советнике можно назвать друга и добавлять партии в его профиль. Всё это остаётся в браузере.
page-opponents-none = Пока ничего не изучено.
page-opponents-add = Добавить профиль из файла
page-opponents-added = Партии из профиля добавлены.
page-opponents-too-large = Файл больше { $megabytes } МБ, таких профилей не бывает.
page-opponents-unreadable = { $cause } Оставлено как есть.
page-opponents-save = Сохранить в файл
page-opponents-games = Партии
page-opponents-more-games = Прежние партии
page-opponents-remove = Убрать партию { $number }
page-opponents-confirm-remove = Да, убрать партию { $number }
page-opponents-forget = Забыть
page-opponents-confirm-forget = Да, забыть все эти партии

## The review

page-review-heading = Разбор · { $title }
page-review-too-soon = Разбор будет после конца партии.
page-review-starting = Оцениваем первый выстрел…
page-review-progress = Оценено выстрелов: { $judged } из { $shots }
page-review-board = Поле перед выстрелом
page-review-before = Выстрел { $number } из { $shots }
page-review-step = Выстрел { $number }, { $cell }: { $answer }. { $judgement }
page-review-shots = Выстрелы
page-review-shot = Выстрел
page-review-previous = Предыдущий выстрел
page-review-next = Следующий выстрел
page-review-summary = Итоги
page-review-key-taken = шанс
page-review-key-offered = лучший шанс
page-review-key-hit = попадание
page-review-key-mistake = ошибка

## The frame

page-no-such-screen = Ссылка повреждена и никуда не ведёт.
page-title = Evil Battleship
page-tab-title = Evil Battleship — морской бой
page-short-title = Морской бой
page-description = Морской бой против компьютера, который двигает корабли, но не врёт. И советник для партий в других играх.
page-needs-javascript = Evil Battleship работает в браузере, для этого нужно включить JavaScript.
page-starting = Evil Battleship загружается. Если эта надпись не исчезает, страница пришла не целиком:
page-start-again = попробуйте ещё раз
page-from-disk = Страница Evil Battleship открыта как файл, а файлу браузер не даёт загрузить движок. Запустите web/serve или скопируйте эту папку на любой хостинг.
page-loading = Загрузка…
page-use-theme =
    { $theme ->
        [dark] Включить тёмную тему
       *[light] Включить светлую тему
    }
page-language = Язык
page-language-not-downloaded = Не удалось скачать язык ({ $language }). Попробуйте, когда появится сеть.
page-dismiss = Закрыть
page-failed = Не получилось
page-go-home = На главную
page-copied = Скопировано: { SMALL($what) }.
page-copy-this = Скопируйте:
page-link = Ссылка

## Trouble

page-try-again = Повторить
page-reload = Обновить
page-storage-trouble =
    { $trouble ->
        [full] Хранилище браузера заполнено: если закрыть или обновить страницу, новые ходы пропадут.
       *[blocked] Хранилище браузера заблокировано: если закрыть или обновить страницу, новые ходы пропадут.
    }
page-save-again = Сохранить снова
page-kept-as-copy = Партию продолжили в другой вкладке, пока здешние ходы не были сохранены. Они остались копией в разделе «Ваши партии».
page-not-deleted = Хранилище браузера заблокировано, поэтому ничего не удалено.
page-ok = Понятно
page-not-drawn = Не удалось показать этот экран ({ $cause }). Сохранённое не изменилось.
page-engine-miscounts = Safari 16.4 и 16.5 неверно считают шансы. Обновитесь до 16.6 или новее.
page-engine-not-downloaded = Не удалось скачать игру.
page-engine-replaced = На сайте больше нет этой версии игры. Обновите страницу, чтобы получить новую.
page-engine-unsupported = В этом браузере игра не работает. Нужен Chrome 111, Firefox 121, Safari 16.6 или новее, с включённым WebAssembly.
page-engine-silent = он не ответил
page-engine-not-started = его не удалось запустить
page-engine-stopped = Движок остановился ({ $cause }).
page-bad-request = движок не смог прочитать запрос страницы ({ $cause })
page-outdated = В другой вкладке всё уже изменилось. Вот как сейчас.
page-record-gone = Этого больше нет в браузере.

## A board, as a screen reader says it

page-ring-last = последний выстрел
page-ring-best = совет
page-ring-chosen = выбрана
page-ring-conflict = противоречие
page-ship-sunk = { $name }, длина { $length }, на дне
page-ship-afloat =
    { $hits ->
        [0] { $name }, длина { $length }
       *[other] { $name }, длина { $length }, попаданий: { $hits }
    }

## The first screen

page-levels = Уровни и правила
page-all-puzzles = Все задачи
page-friends = Игра с другом
page-challenge = Потопи мой флот
page-demonstration = Как он уворачивается
page-games = Ваши партии
page-habits = Привычки
page-file = Открыть файл
page-cheats = Он жульничает.
page-never-lies = Но не врёт.
page-pitch = Злой компьютер тайком уводит корабли из-под огня, но только туда, где они сходятся со всеми его ответами.
page-play = Играть
page-door-advisor = Советник
page-door-advisor-help = Лучший ход в любой игре.
page-more = Ещё
page-todays-puzzle = Задача дня
page-todays-puzzle-help = Загоните флот в угол.
page-todays-puzzle-status = { $title }: { $status }
page-continue = Продолжить
page-bring-games = Перенести партии
page-bring-games-help = У приложения своё хранилище.
page-licences = Лицензии

## Your games

page-no-games = В этом браузере их пока нет.
page-own-storage = У установленного приложения своё хранилище, поэтому партий из браузера здесь нет. Чтобы перенести их, откройте в браузере «Ваши партии» и нажмите «Сохранить всё». Затем нажмите здесь «Восстановить».
page-shelf-unfinished = Не доиграны
page-shelf-positions = В советнике
page-shelf-challenges = Флоты для друзей
page-shelf-finished = Окончены
page-shelf-unreadable = Оставлены как есть
page-show-older = Показать прежние (ещё { $count })
page-copy = Копия
page-unreadable-record = Не удаётся прочитать
page-listed-name = { $title } ({ $details })
page-delete = Удалить: { $name }
page-delete-question = Удалить «{ $name }»? Вернуть будет нельзя.
page-download-unreadable = Скачать это сохранение
page-shared-game = Чужая партия

## Backups

page-back-up = Сохранить всё
page-backup-heading = Резервная копия
page-backup-help = В одном файле — ваши партии, результаты, профили и настройки. Восстановление только добавляет и ничего не затирает.
page-restore = Восстановить
page-restored =
    { $count ->
        [0] Ничего нового не восстановлено.
        [one] Восстановлена { $count } запись.
        [few] Восстановлены { $count } записи.
       *[many] Восстановлено { $count } записей.
    }
page-restored-already = Всё из этой копии здесь уже есть.
page-restored-settings = Настройки восстановлены. Остальное здесь уже есть.
page-restored-unsaved =
    { $trouble ->
        [full] Копия открыта в этой вкладке, но не сохранена: хранилище заполнено.
       *[blocked] Копия открыта в этой вкладке, но не сохранена: хранилище заблокировано.
    }
page-restored-unreadable =
    { $count ->
        [one] { $count } запись сохранена без прочтения
        [few] { $count } записи сохранены без прочтения
       *[many] { $count } записей сохранено без прочтения
    }: данные в копии или в этом браузере повреждены либо записаны более новой версией.
page-restored-damaged =
    { $count ->
        [one] { $count } запись в файле повреждена и пропущена.
        [few] { $count } записи в файле повреждены и пропущены.
       *[many] { $count } записей в файле повреждены и пропущены.
    }
page-backup-too-large = Файл больше 50 МБ, таких резервных копий не бывает.
page-backup-foreign = Этот файл — не резервная копия Evil Battleship.
page-backup-cut-short = Копия повреждена: она оборвана или это уже не JSON.
page-backup-newer = Копия сделана более новой версией. Обновите страницу.
page-backup-no-format = Копия повреждена: в ней не указан известный формат.
page-backup-no-records = Копия повреждена: в ней нет списка записей.

## Setting up a game

page-seed = Сид
page-seed-help = С тем же сидом выйдет та же партия, и здесь, и в терминале.
page-seed-unset = случайный
page-debug = Отладка: показывать корабли компьютера
page-level = От лёгкого к трудному
page-whole-number = { $label }: нужно целое число от 0 до { $most }.
page-islands = Острова
page-more-options = Другие настройки
page-islands-help = Клетки, о которых обе стороны знают, что там пусто.
page-islands-unset = как обычно
page-head-start = Фора
page-head-start-help = Лишние выстрелы первому игроку, чтобы уравнять шансы.
page-friends-start = Расставить флоты
page-friends-help = Играйте по очереди за одним экраном. Когда вы его передаёте, корабли скрыты.
page-first-player = Первый игрок
page-second-player = Второй игрок
page-challenge-start = Расставить флот
page-challenge-help = Спрячьте флот и отправьте ссылку. Сколько выстрелов понадобится другу?
page-your-name = Ваше имя

## Choosing rules

page-rules = Правила
page-customise = Настроить
page-custom-rules = Свои правила
page-rules-rows = Строки
page-rules-columns = Столбцы
page-rules-touch = Расстановка
page-rules-reveal = Ответы
page-rules-turns = Ходы
page-rules-ships = Сколько каких кораблей
page-rules-length = { $length }-пал.
page-cancel = Отмена
page-use-rules = Применить

## Placing a fleet

page-your-ships = Ваши корабли
page-ship-unplaced = { $name }, длина { $length }, ещё не на поле
page-ship-placed = { $name }, длина { $length }, { $place }
page-ship-at = { $name } на { $place }.
page-placed-and-next = { $placed } Дальше: { SMALL($name) }.
page-pick-to-turn = Сначала нажмите на корабль, который нужно повернуть.
page-next-heading =
    { $heading ->
        [vertical] Следующий корабль встанет вертикально.
       *[horizontal] Следующий корабль встанет горизонтально.
    }
page-ship-selected = Выбрано: { SMALL($name) }.
page-none-placed = На поле нет кораблей.
page-suggesting = Ищем хорошее укрытие…
page-how-to-rearrange = Тащите корабль; два нажатия — поворот.
page-how-to-move = { $name }: нажмите на воду или ещё раз для поворота.
page-how-to-place =
    { $heading ->
        [vertical] { $name }, вертикально. Куда ставим?
       *[horizontal] { $name }, горизонтально. Куда ставим?
    }
page-your-waters = Ваше поле
page-suggest = Совет
page-rate = Оценить
page-placing-keys = Стрелки двигают по полю, Enter ставит корабль, R поворачивает его.
page-rotate = Поворот
page-shuffle = Наугад
page-undo = Вернуть
page-placing-missing = Этот флот больше не расставляют.
page-send-missing = Здесь нет флота для отправки. В ссылке от друга есть #open.
page-send-heading = Ваш флот спрятан
page-send-help = Отправьте другу эту ссылку со словами: «{ $invitation }»
page-send-link = Ссылка
page-send-from-disk = Эта страница — файл, поэтому ссылка сама не откроется. Другу нужно вставить её в Evil Battleship, в разделе «{ page-file }».
page-send-link-help = Случайно корабли не увидеть, но от упорного жулика это не спасёт.
page-copy-link = Копировать ссылку
page-share = Поделиться
page-done = Готово

## A game

page-game-missing = Эта партия удалена, или её не было в этом браузере.
page-take-hits = Добить
page-fire = Огонь
page-fleet-of = Корабли: { $waters }
page-hint = Совет
page-heat-map = Шансы
page-game-details = Правила, клавиши и сохранение
page-game-keys = Стрелки двигают по полю, Enter стреляет. Каждый ход сразу сохраняется.
page-salvo-keys = Стрелки двигают по полю. Enter отмечает клетку, кнопка «Огонь» даёт залп. Каждый залп сразу сохраняется.
page-turn-letters = Сменить буквы
page-latest-shots = Последние выстрелы
page-calls = { $who }: { $calls }
page-save = Сохранение
page-shot-log = Список выстрелов

## The end of a game

page-best-line-board = Лучшее решение
page-verdict = Итог
page-finding-par = Считаем норму…
page-reply-name = Ваше имя для ответного вызова
page-replay = Повтор
page-best-line = Решение
page-result = Итог
page-reply = Ответный вызов
page-next-lesson = Следующий урок
page-go-review = Разбор: { SMALL($shots) }
page-ending-details = Правила и сохранение
page-rules-and-seed = { $rules } Сид { $seed }.

## The replay and the demonstration

page-turn-of = Ход { $turn } из { $last }
page-turn = Ход
page-back = Назад
page-pause = Пауза
page-watch = Смотреть
page-step = Шаг
page-next-dodge = К манёвру
page-watch-another = Смотреть ещё
page-fleet-in-sight = Флот как на ладони
page-can-still-claim = У флота в запасе

## Puzzles

page-puzzles = Задачи
page-puzzles-help = Каждый день одно маленькое поле, общее для всех: в понедельник разминка, в воскресенье — адская задача.
page-today = Сегодня
page-lessons = Как играть
page-bests = Ваши рекорды
page-puzzle-number = Номер задачи
page-go-to-puzzle = Открыть
page-archive = Архив

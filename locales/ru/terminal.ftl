## Each command's label in the key bar, and its line in the help

terminal-key-help = справка
terminal-help-help = Показать эту справку
terminal-key-back = назад
terminal-help-back = Вернуться назад
terminal-key-quit = выход
terminal-help-quit = Выйти; то же делает ^C
terminal-key-undo = вернуть
terminal-help-undo = Отменить ваш последний ход
terminal-key-turn-letters = буквы
terminal-help-turn-letters = Буквы сбоку, сверху или русские
terminal-key-export = список
terminal-help-export = Записать список выстрелов в эту папку
terminal-key-ready = готово
terminal-help-ready = Подтвердить, что экран видите только вы
terminal-key-choose = начать
terminal-help-choose = Выполнить выбранный пункт
terminal-key-toggle-debug = отладка
terminal-help-toggle-debug = Показывать корабли компьютера во время игры
terminal-key-continue = продолжить
terminal-help-continue = Продолжить последнюю неоконченную партию
terminal-key-open-advisor = советник
terminal-help-open-advisor = Получить совет для партии в другой игре
terminal-key-introduction = обучение
terminal-help-introduction = Понять суть на трёх маленьких задачах
terminal-key-place = поставить
terminal-help-place = Поставить корабль; то же делает щелчок
terminal-key-begin = в бой
terminal-help-begin = Продолжить с этой расстановкой
terminal-key-rotate = поворот
terminal-help-rotate = Повернуть корабль; то же делает правый щелчок
terminal-key-lift = взять
terminal-help-lift = Взять корабль под курсором
terminal-key-next-ship = следующий
terminal-help-next-ship = Взять следующий корабль
terminal-key-place-rest = остальные
terminal-help-place-rest = Расставить остальные корабли наугад
terminal-key-shuffle = наугад
terminal-help-shuffle = Расставить весь флот наугад
terminal-key-hide = спрятать
terminal-help-hide = Подсказать, где спрятать флот
terminal-key-rate = оценить
terminal-help-rate = Оценить, хорошо ли спрятан ваш флот
terminal-key-fire = огонь
terminal-help-fire = Выстрелить под курсор; то же делают Пробел и щелчок
terminal-key-mark = отметить
terminal-help-mark = Поставить или снять отметку; то же делают Пробел и щелчок
terminal-key-fire-marked = залп
terminal-help-fire-marked = Дать залп; Пробел или щелчок снимает отметку
terminal-key-finish = добить
terminal-help-finish = Сделать все верные выстрелы
terminal-key-hint = совет
terminal-help-hint = Навести на сильный выстрел (это подсказка)
terminal-key-heat-map = шансы
terminal-help-heat-map = Показать шанс каждой клетки в процентах (это подсказка)
terminal-key-switch-board = поле
terminal-help-switch-board = Прокручивать другое поле
terminal-key-replay = повтор
terminal-help-replay = Посмотреть, как корабли уворачивались
terminal-key-review = разбор
terminal-help-review = Пройти по выстрелам с оценкой каждого
terminal-key-review-other = другая сторона
terminal-help-review-other = Разобрать выстрелы другой стороны
terminal-key-best-line = решение
terminal-help-best-line = Показать на поле лучшее решение или снова ваше
terminal-key-play-again = ещё раз
terminal-help-play-again = Начать ещё одну такую партию
terminal-key-next-puzzle = дальше
terminal-help-next-puzzle = Перейти к следующей задаче
terminal-key-reply = ответить
terminal-help-reply = Спрятать свой флот в ссылке, вместе с результатом
terminal-key-mark-miss = мимо
terminal-help-mark-miss = Записать «мимо»
terminal-key-mark-hit = ранил
terminal-help-mark-hit = Записать «ранил»
terminal-key-mark-sunk = убил
terminal-help-mark-sunk = Записать «убил»
terminal-key-cycle-mark = по кругу
terminal-help-cycle-mark = Мимо, ранил, убил, пусто по кругу; то же делает щелчок
terminal-key-name-ship = назвать
terminal-help-name-ship = Указать корабль, если вам его назвали
terminal-key-erase = стереть
terminal-help-erase = Удалить запись; то же делает правый щелчок
terminal-key-suggest = совет
terminal-help-suggest = Вернуться к предложенному выстрелу
terminal-key-mend = исправить
terminal-help-mend = Применить выбранное исправление
terminal-key-next-mend = другое
terminal-help-next-mend = Выбрать следующее исправление
terminal-key-copy-board = перенос
terminal-help-copy-board = Начать или закончить перенос поля в любом порядке
terminal-key-fewer-shots = залп
terminal-help-fewer-shots = На выстрел меньше в залпе после потери корабля
terminal-key-next-rules = правила
terminal-help-next-rules = Сменить правила, пока поле пустое
terminal-key-clear = очистить
terminal-help-clear = Начать заново с пустым полем
terminal-key-next-opponent = соперник
terminal-help-next-opponent = Компьютер, человек или друг из раздела «Ещё»
terminal-key-pause = пауза
terminal-help-pause = Остановить или продолжить
terminal-key-earlier = раньше
terminal-help-earlier = Предыдущий выстрел
terminal-key-later = позже
terminal-help-later = Следующий выстрел
terminal-key-next-dodge = к манёвру
terminal-help-next-dodge = Следующий выстрел, от которого флот увернулся
terminal-key-next-costly = ошибки
terminal-help-next-costly = Следующая из самых дорогих ошибок
terminal-key-next-forced = в упор
terminal-help-next-forced = Следующее попадание, от которого было не уйти

## Any screen

terminal-space = Пробел
terminal-delete = Del
terminal-nothing-to-do = Клавише { $key } ({ $label }) сейчас нечего делать.
terminal-too-small = Окно слишком мало.
terminal-window-size = Сейчас { $size }, а нужно { $needed }.
terminal-enlarge = Увеличьте его или нажмите q для выхода.
terminal-how-to-aim = стрелки, мышь или имя клетки
terminal-name = EVIL BATTLESHIP
terminal-short-name = EB
terminal-unsaved = не сохранено
terminal-esc-clears = Esc стирает
terminal-no-paste = сюда вставлять нечего; ссылку вставляют в меню, а список — в советник
terminal-cannot-write = не удаётся писать в эту папку
terminal-wrote = Файл { $file } записан в эту папку; его проверит `battleship verify`.

## The menu

terminal-todays = { $title }: { $about }
terminal-continue-about = { $game }, { $progress }.
terminal-forget-about =
    { $games ->
        [one] Ещё один Enter навсегда удалит { $games } партию.
        [few] Ещё один Enter навсегда удалит { $games } партии.
       *[many] Ещё один Enter навсегда удалит { $games } партий.
    }
terminal-opponent-about =
    { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    }. Enter откроет советник.
terminal-switch =
    { $is_on ->
        [yes] { "[x]" } вкл
       *[no] { "[ ]" } выкл
    }
terminal-more = Ещё
terminal-friends = Вдвоём
terminal-challenge = Потопи мой флот
terminal-puzzles = Все задачи
terminal-opponents = Соперники
terminal-games = Партии
terminal-games-about = Доиграть одну из начатых.
terminal-start = Начать
terminal-start-about = Каждый втайне расставляет флот.
terminal-first = Первый
terminal-first-about = Введите имя. Этот игрок начинает.
terminal-second = Второй
terminal-second-about = Введите имя.
terminal-head-start = Фора
terminal-head-start-about = Лишние выстрелы первому игроку.
terminal-make-link = Создать ссылку
terminal-make-link-about = Расставить флот, который будет топить друг.
terminal-your-name = Ваше имя
terminal-your-name-about = Это имя увидит друг.
terminal-open-link = Открыть ссылку
terminal-open-link-about = Вставьте ссылку от друга.
terminal-number = Номер
terminal-number-about = Введите номер любой задачи.
terminal-puzzle = Задача дня
terminal-continue = Продолжить
terminal-play = Играть
terminal-open-advisor = Советник
terminal-open-advisor-about = Лучший выстрел для партии в другой игре.
terminal-more-about = Другие уровни, правила, прошлые этапы и все задачи.
terminal-friends-about = По очереди за этим экраном.
terminal-challenge-about = Спрятать флот в ссылке или открыть ссылку друга.
terminal-introduction = Обучение
terminal-introduction-about = Три маленькие задачи, чтобы понять суть.
terminal-opponents-about = Что известно о ваших привычках и о друзьях.
terminal-puzzles-about = Задачи всех дней, ваша серия и рекорды.
terminal-demonstration = Показ
terminal-demonstration-about = Партия, которая играет сама себя, для урока.
terminal-forget = Забыть
terminal-new-friend = Новый друг
terminal-new-friend-about = Введите имя, и советник его запомнит.
terminal-rules = Правила
terminal-debug = Отладка
terminal-debug-about = Видеть его корабли и их манёвры.
terminal-type-a-name = введите имя
terminal-type-a-number = введите номер
terminal-not-a-link = это не ссылка; список выстрелов или схему поля вставляют в советник
terminal-enter-changes = изменить
terminal-enter-moves-on = дальше
terminal-enter-opens = открыть
terminal-tagline = Пока вы целитесь, компьютер двигает корабли, но никогда не врёт.
terminal-new-here = Впервые здесь? Нажмите i: три маленькие задачи за минуту покажут суть.
terminal-bests = Рекорды: { $bests }
terminal-send-link = Отправьте это. Ссылка откроется на странице или в меню этой игры.
terminal-select-link = Выделите её мышью или выйдите: тогда она напечатается одной строкой.

## Placing

terminal-point-at-ship = наведите на корабль, чтобы повернуть его
terminal-too-narrow = поле для этого слишком узкое
terminal-none-placed = на поле ещё нет кораблей
terminal-your-fleet = Ваш флот
terminal-ships = Корабли
terminal-in-hand = в руке
terminal-fleet-ready = Ваш флот готов.
terminal-pick-up-at = Взять корабль с
terminal-not-there = Сюда нельзя: { $cause }.
terminal-place-at = { $ship } встанет на

## A battle

terminal-afloat = могут быть живы: { $afloat } из { $ships }
terminal-ships-legend = Строчные буквы — скрытые корабли; ░ — где корабль был до манёвра.
terminal-pause =
    { $is_paused ->
        [yes] пуск
       *[no] пауза
    }
terminal-next-shot = следующий выстрел
terminal-paste-a-cell = в партию можно вставить только клетку, например E5
terminal-no-shots = выстрелов нет, разбирать нечего
terminal-par = Норма { $shots }
terminal-par-set-by = результат компьютера
terminal-take-all = Нажмите { $key }, чтобы добить.
terminal-to-share = Поделиться
terminal-share-stays = После выхода останется в терминале.
terminal-to-sink = Потопить
terminal-best-line = Лучшее решение
terminal-paused = Пауза.
terminal-own-board = Стрелки прокручивают ваше поле. Tab — обратно.
terminal-fire-volley = Enter даёт залп; Пробел снимает отметку.
terminal-unmark = Снять отметку с
terminal-mark = Отметить
terminal-fire-at = Огонь по
terminal-thinking = { $spinner } думаем
terminal-seed = Сид { $seed }.

## The replay

terminal-turn = ход { $turn } из { $turns }
terminal-replay = Повтор
terminal-layouts-left = Осталось
terminal-dodge = ушёл

## The help

terminal-about = Справка · закроет любая клавиша
terminal-about-more = Справка · ↓ листает · закроет любая другая клавиша
terminal-about-arrow-keys = стрелки
terminal-about-arrows = Двигают курсор, как и мышь, Home, End, PgUp и PgDn
terminal-about-typing = Введите клетку (можно д5), чтобы перейти к ней; Esc стирает
terminal-about-end-keys = Home End
terminal-about-ends = Первый и последний выстрел
terminal-about-lines = Выбрать пункт
terminal-about-settings = Сменить правила или выбранную настройку
terminal-about-answers = ○ мимо   ✕ ранил   C или * убил   ▲ остров   ~ точно вода   !! наверняка
terminal-about-ships = c скрытый корабль   ░ где он был   ( ) выстрелы
terminal-about-battle = { terminal-about-ships }   ? совет   + отметка
terminal-about-menu =
    У злого компьютера нет твёрдой расстановки. Он отвечает «мимо», пока
    хоть одна сходится со всеми ответами. Не оставьте ему места — и победите.

    Вставьте ссылку, чтобы открыть её. Свои правила: `battleship --help`.
terminal-about-placing =
    Корабль в руке показан строчными буквами, а где ему не встать — знаком !
    Щёлкните по кораблю, чтобы взять его.
terminal-about-save =
    После каждого хода партия сохраняется в
    { $path }
terminal-about-advisor = ( ) совет   Вставьте список выстрелов или схему поля для загрузки.
terminal-about-review =
    { "[ ]" } — выстрел, ( ) — выстрел лучше. Шанс — это доля расстановок с
    кораблём в клетке среди всех, что сходились с прежними ответами.
    Столбики — шансы выстрелов, отметки под ними — попадания.
terminal-about-link = Мышь здесь выделяет текст, как в любом терминале.

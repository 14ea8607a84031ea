## Parts of the messages below, whose arguments they share

score-shots =
    { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }
score-help =
    { $helped ->
        [yes] , с подсказками
       *[no] { "" }
    }

## The menu

menu-level =
    { $level ->
       *[race] Гонка
        [easy] Лёгкий
        [normal] Средний
        [hard] Трудный
        [evil] Злой
        [nightmare] Кошмар
        [solo] Соло
    }
menu-level-description =
    { $level ->
       *[race] Он уворачивается среди островов. Успейте загнать его в угол.
        [easy] Его корабли стоят на месте, стреляет он наугад.
        [normal] Его корабли стоят на месте, раненых он добивает.
        [hard] Он не уворачивается, но изучает ваш флот и ваши выстрелы.
        [evil] Исходная игра. Он уворачивается и стреляет наугад.
        [nightmare] Он уворачивается с расчётом и стреляет, как на «Трудном».
        [solo] Без ответного огня. Потопите вёрткий флот быстрее компьютера.
    }
menu-game = { $opponent } · { $rules }
menu-lesson = Урок { $step }
menu-puzzle = Задача { $number }
menu-ships = Корабли { $touch }
menu-no-room = флот не помещается на этом поле
menu-no-room-found = не удалось разместить флот на этом поле
menu-same-names = дайте игрокам разные имена
seed-malformed = сид — это целое число от 0 до 18446744073709551615

## Placing

placing-title = Расставьте флот
placing-title-for = { $name }, расставьте флот
placing-over-to = Теперь { $name }. { $other }, не подглядывать!
placing-i-am = Я — { $name }
placing-listing =
    { $left ->
        [0] { $game }: флот готов
        [one] { $game }: поставьте ещё { $left } корабль
        [few] { $game }: поставьте ещё { $left } корабля
       *[many] { $game }: поставьте ещё { $left } кораблей
    }
placing-second-fleet = { $game }: осталось расставить второй флот
placing-for-link = Ссылка для друга · { $rules }
placing-unfinished =
    { $left ->
        [one] поставьте ещё { $left } корабль
        [few] поставьте ещё { $left } корабля
       *[many] поставьте ещё { $left } кораблей
    }
placing-make-link = Создать ссылку
placing-hide = Спрятать флот
placing-start = В бой
placing-no-such-ship = такого корабля нет
placing-nothing-to-undo = отменять нечего
placing-other-fleet = это не тот флот, что в правилах

## Boards and shots

board-state =
    { $state ->
       *[open] не обстреляна
        [island] остров
        [water] точно вода
        [miss] мимо
        [hit] ранил
        [sunk] убил
    }
board-ship = { $ship }
board-ship-in-state = { $state }, { SMALL($ship) }
board-call = { $cell } — { $outcome }.
board-dodged = мимо, увернулся
board-call-with-cry = { $call } { $cry }

## A game in a list, and its players. A name has no known gender, and is never declined.

listing-pairing = { $defender } + { $shooter }
listing-solo = { $defender }, соло
listing-friends = { $first } и { $second }
listing-from = Вызов: { $friend }
listing-demonstration = Показ
listing-progress = { score-shots }{ score-help }
listing-last-shot =
    { $hits ->
        [one] { $hits } попадание
        [few] { $hits } попадания
       *[many] { $hits } попаданий
    }, последний выстрел — { $cell }
listing-friend-won = Победа: { $friend }
listing-sunk = Потоплен
listing-won = Победа
listing-lost = Поражение
listing-you = Вы
listing-computer = Компьютер
listing-player = Игрок { $number }
listing-some-friend = от друга
listing-your-friend = Ваш друг

## A battle

battle-fleet-of = Флот: { $name }
battle-enemy-waters = Поле противника
battle-your-fleet = Ваш флот
battle-is-cornered = Флот загнан в угол! Промахов не будет.
battle-cannot-dodge = Ему некуда деться. Найдите корабли и потопите их.
battle-head-start =
    { $shots ->
        [one] Фора: ещё { $shots } выстрел.
        [few] Фора: ещё { $shots } выстрела.
       *[many] Фора: ещё { $shots } выстрелов.
    }
battle-choose = Выберите клетку для выстрела.
battle-volley-ready = Залп готов.
battle-mark = Отмечено клеток: { $marked } из { $volley }.
battle-thinking = Компьютер целится.
battle-lesson =
    { $step ->
       *[1] Корабль уворачивается, пока ему есть куда деться. Закройте промахом один пролив, и из другого он не уйдёт.
        [2] Промах отсекает все места, которые проходят через его клетку. Бейте туда, где их много, и двух промахов хватит.
        [3] Самая вероятная клетка не всегда лучшая. Решите, где оставить два корабля (они и сами занимают место), а остальное закройте тремя промахами.
    }
battle-race-without-islands = Он уворачивается. Успейте загнать его в угол.
battle-hidden = { $friend } прячет флот. За сколько выстрелов вы его потопите?
battle-sink-theirs = { $score } Теперь ваша очередь.
battle-demonstration = Смотрите: корабли уворачиваются, пока им есть где прятаться.
battle-takes-aim = целится
battle-waits = ждёт: кто попал, стреляет ещё
battle-sinkings = { $sinkings }.
battle-sinking = { $cell } — { $outcome }
battle-no-escape = Не уйти!
battle-dodged = Увернулся!
battle-took-back = Отменено: { $cells }.
battle-stood-in = Бот не запущен, за него сыграл компьютер.

hint-cells = Попробуйте { $cells }.
hint-rules-out = Попробуйте { $cell }: промах исключит { $chance } расстановок.
hint-hits = Попробуйте { $cell }: шанс попасть { $chance }.
hint-shortens = Попробуйте { $cell }: шанс { $chance }. У { $likelier } — { $its_chance }, но так партия выйдет короче.

studied-yours =
    { $games ->
        [0] Компьютер ещё не видел ваших партий
        [one] Компьютер изучил { $games } вашу партию
        [few] Компьютер изучил { $games } ваши партии
       *[many] Компьютер изучил { $games } ваших партий
    }{ $will_learn ->
        [yes] , а эту изучит, когда она кончится.
       *[no] { "." }
    }
studied-theirs =
    { $games ->
        [0] Компьютер ещё не видел партий игрока { $name }
        [one] Компьютер изучил { $games } партию игрока { $name }
        [few] Компьютер изучил { $games } партии игрока { $name }
       *[many] Компьютер изучил { $games } партий игрока { $name }
    }{ $will_learn ->
        [yes] , а эту изучит, когда она кончится.
       *[no] { "." }
    }

## Why a command was not carried out

puzzle-unknown = задачи `{ $text }` нет; укажите номер от 1 до { $last } или урок от intro-1 до intro-{ $lessons }
refused-known-layout = эта расстановка уже не секрет; отправьте в ответ свою
refused-computers-turn = сейчас ход компьютера
refused-sure-water = в { $cell } точно вода: корабли не касаются
refused-all-marked = отмечено уже { $volley } из { $volley }; стреляйте или снимите отметку
refused-lying-bot = флот бота не сходится с его прежними ответами
refused-not-cornered = флот ещё не загнан в угол
refused-shot-stands = в игре с другом выстрел не отменить: ответ уже прозвучал
refused-nothing-to-undo = выстрелов ещё не было, отменять нечего
refused-no-replay-yet = повтор будет после конца партии
volley-twice = клетка { $cell } входит в залп дважды
volley-size =
    { $due ->
        [one] в этом ходу { $due } выстрел, а не { $given }
        [few] в этом ходу { $due } выстрела, а не { $given }
       *[many] в этом ходу { $due } выстрелов, а не { $given }
    }

## The end of a game

ending-lost =
    { $hits ->
        [one] Поражение: не хватило { $hits } попадания
        [few] Поражение: не хватило { $hits } попаданий
       *[many] Поражение: не хватило { $hits } попаданий
    }{ score-help }.
ending-sunk = Флот потоплен за { score-shots }{ score-help }.
ending-you-won = Вы победили за { score-shots }{ score-help }.
ending-friend-won = { $friend } побеждает за { score-shots }{ score-help }.
ending-shared = Чужая партия: { $result }, { $progress }
ending-dodges =
    { $dodges ->
        [0] Флоту не пришлось уворачиваться, и он
        [1] Флот увернулся один раз, но
        [one] Флот увернулся { $dodges } раз, но
        [few] Флот увернулся { $dodges } раза, но
       *[many] Флот увернулся { $dodges } раз, но
    } ни разу не соврал: эта расстановка сходится со всеми ответами.
ending-never-moved = Его корабли не двигались: эта расстановка сходится со всеми ответами.
ending-friends-score = { $friend } топит ваш флот за { score-shots }{ score-help }; норма — { $par }.
ending-try-again = Ещё попытка
ending-watch-another = Смотреть ещё
ending-play-again = Ещё раз
ending-your-shots = Ваши выстрелы
ending-players-shots = Выстрелы игрока
ending-shots-of = Стреляет { $name }
ending-under-par = Отлично! На { $by } меньше нормы: компьютеру понадобилось { $par }.
ending-over-par =
    { $by ->
        [0] Ровно норма: компьютеру понадобилось { $par }.
       *[other] На { $by } больше нормы: компьютеру понадобилось { $par }.
    }
ending-slip = После выстрела { $number }, { $cell }, норму было уже не выполнить; стоило бить в { $better }.
ending-best-line = Лучшее решение: { $misses }, а дальше одни попадания.
ending-share = Evil Battleship, { $title }: { score-shots }, норма { $par }{ score-help }
ending-tiles = { $tiles }💥

replay-start = Так корабли стояли вначале.
replay-slipped-away = Ускользает: { SMALL($ships) }.

challenge-first = Потопи мой флот!
challenge-reply = Твой флот потоплен за { score-shots }{ score-help }. Потопи мой!

## The player's record

results-streak =
    { $days ->
        [one] Ваша серия: { $days } день.
        [few] Ваша серия: { $days } дня.
       *[many] Ваша серия: { $days } дней.
    }
results-is-best = Это ваш рекорд на этом уровне.
results-best-is = Ваш рекорд на этом уровне — { score-shots }.
results-best = { $game }: { score-shots }
results-record =
    Решено: { $solved }, в норму: { $at_par }. { $streak ->
        [one] Серия: { $streak } день
        [few] Серия: { $streak } дня
       *[many] Серия: { $streak } дней
    }; самая долгая: { $longest }.
results-daily =
    { $date }, { $difficulty ->
       *[gentle] разминка
        [easy] лёгкая
        [moderate] средняя
        [tricky] хитрая
        [hard] трудная
        [tough] суровая
        [fiendish] адская
    }, { $par }

## What is wrong with a save

save-earlier-layout = прежняя расстановка: { $cause }
save-layout = расстановка: { $cause }
save-half-a-fight = в нём есть либо только стрелок, либо только флот
save-extra-shots =
    { $is_first ->
        [yes] у первой стороны выстрелов больше, чем ходов
       *[no] у второй стороны выстрелов больше, чем ходов
    }
save-stray-move = флот сдвинулся без выстрела
save-shot =
    { $is_first ->
        [yes] выстрел { $number } первой стороны: { $cause }
       *[no] выстрел { $number } второй стороны: { $cause }
    }
save-missing-shot = его нет в залпе
save-not-an-answer = `{ $text }` — не ответ
save-misfit = «{ $shot }» не сходится с сохранённой расстановкой

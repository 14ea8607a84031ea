## The heat map

heat-exact = Шанс корабля в процентах; !! — точно корабль, точка — точно вода.
heat-estimated = Оценка шанса корабля в процентах; стандартная ошибка не больше { $points } пункта.
heat-unknown = На таком тесном поле шансы не подсчитать.
heat-likelier = У { $cell } шанс { $chance }, но с этим выстрелом партия выйдет короче.

## Where to hide

hiding-suggestion = Спрячьте флот так: { $places }.
hiding-place = { SMALL($ship) } { $span }
hiding-rating =
    Против простого расчёта шансов этот флот продержится примерно { score-shots }, а случайный — { $usual }. { $is_weak ->
        [yes] Слабое место
       *[no] Слабых мест нет; уязвимее других
    } — { SMALL($ship) } на { $span }: находят примерно к выстрелу { $found_at } (обычно — к выстрелу { $usually_at }).

## An opponent's habits

habit-changed =
    Привычки изменились примерно { $games ->
        [one] { $games } партию
        [few] { $games } партии
       *[many] { $games } партий
    } назад.
habit-repeats =
    { $is_turned ->
        [yes] Отражает или поворачивает
       *[no] Повторяет
    } прежнюю расстановку в { $games ->
        [one] { $games } партии
        [few] { $games } партиях
       *[many] { $games } партиях
    } из { $studied }.
habit-spacing =
    { $is_apart ->
        [yes]
            { $touch ->
                [none] Ставит корабли порознь
               *[corners] Не ставит корабли борт к борту
            }
       *[no]
            { $touch ->
                [none] Ставит корабли вплотную
               *[corners] Ставит корабли борт к борту
            }
    } в { $games ->
        [one] { $games } партии
        [few] { $games } партиях
       *[many] { $games } партиях
    } из { $studied }.
habit-like-people = Жмётся к краю, как и большинство людей.
habit-puts-ships = Ставит корабли { $place }: { $seen } из { $ships }, а ожидалось { $expected }.
habit-puts-length = Ставит { $length }-палубные { $place }: { $seen } из { $ships }, а ожидалось { $expected }.

whereabouts-along-letter = вдоль одной буквы, как от A1 до A3
whereabouts-along-number = вдоль одной цифры, как от A1 до C1
whereabouts-along-edge = вдоль края
whereabouts-end-at-edge = одним концом к краю
whereabouts-inset =
    { $cells ->
        [0] вплотную к краю
        [one] в { $cells } клетке от края
        [few] в { $cells } клетках от края
       *[many] в { $cells } клетках от края
    }
whereabouts-away-from-edge = подальше от края
whereabouts-in-corner = в угол
whereabouts-near-corner = рядом с углом
whereabouts-away-from-corners = подальше от углов
whereabouts-off-diagonals = в стороне от диагоналей
whereabouts-on-diagonal = на диагональ
whereabouts-line = вдоль линии от { $first } до { $last }
whereabouts-on = на { $span }
whereabouts-between = между { $first } и { $last }

## Opponents and their profiles

opponent-computer = Компьютер
opponent-person = Человек
opponent-player = Вы
opponent-friend = { $name }
opponent-nameless = Друг
opponent-uniform = Все расстановки считаются равновероятными.
opponent-people = Люди любят края, и шансы это учитывают.
opponent-no-games = По этим правилам партий ещё не было, так что шансы — как против любого человека.
opponent-studied =
    { $games ->
        [one] Изучена { $games } партия
        [few] Изучены { $games } партии
       *[many] Изучено { $games } партий
    }{ $has_habits ->
        [yes] { "." }
       *[no] , явных привычек нет.
    }
opponent-under-rules = { $rules }: { SMALL($finding) }
opponent-no-games-at-all = Партий пока не добавлено.
opponent-more-rules =
    Сохранены и прежние партии ещё по { $count ->
        [one] { $count } набору
        [few] { $count } наборам
       *[many] { $count } наборам
    } правил. Советник расскажет, что в них заметил, когда вы выберете эти правила.
opponent-game = Партия { $number }, { $rules }: { $layout }

profile-needs-name = сопернику нужно имя
profile-built-in = этот соперник встроен и ничему не учится; выберите другое имя
profile-no-such-game =
    партии { $number } нет: в профиле { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    }

past-unfinished = партия не окончена, поэтому расстановка неизвестна
past-impossible = не нашлось расстановки, которая даёт эти ответы

lesson-unfinished = партия не окончена
lesson-unplayed = этот флот ещё не потоплен; сначала сыграйте
lesson-other-players = здесь флоты игроков { $names }; добавьте партию под одним из этих имён
lesson-nobody-placed = в этой партии человек флот не расставлял
lesson-not-a-profile = это не профиль соперника или только его часть

## A review

unreviewable-unordered = по схеме поля не видно, в каком порядке стреляли; нужен список выстрелов или сохранение
unreviewable-impossible = ответы не могут быть верны все сразу: первый невозможный — выстрел { $number }, { $shot }
unreviewable-no-layout = партию нельзя разобрать: { $cause }
unreviewable-no-shots = выстрелов нет, разбирать нечего

review-step =
    { $volley ->
        [0] { "" }
       *[other] Залп { $volley }:{ " " }
    }{ $judgement }{ $was_dodged ->
        [yes] { " " }Корабль увернулся.
       *[no] { "" }
    }
review-forced = От выстрела в { $cell } флоту было не уйти.
review-chance = У { $cell } был шанс { $chance }.
review-unknown-chance = Шанс подсчитать не удалось.
review-cornered-less = Выстрел в { $cell } стеснил флот меньше, чем стеснил бы { $better }.
review-less-likely = У { $cell } был шанс { $taken }, а у { $better } — { $offered }.
review-mistake = Выстрел { $number }: { $judgement }
review-mistakes =
    { $count ->
        [0] Явных ошибок не было.
       *[other] Самые дорогие ошибки:
    }
review-tally =
    { score-shots }, { $hits ->
        [one] { $hits } попадание
        [few] { $hits } попадания
       *[many] { $hits } попаданий
    }; флот { $is_sunk ->
        [yes] потоплен
       *[no] ещё на плаву
    }.
review-estimates = Знаком ~ отмечены оценки; стандартная ошибка не больше { $points } пункта.
review-unknown-chances =
    Не удалось подсчитать шансы для { $shots ->
        [one] { $shots } выстрела
        [few] { $shots } выстрелов
       *[many] { $shots } выстрелов
    }.

## The figures of a review

figure-skill = Мастерство
figure-cornering = Загон
figure-percent = { $figure }%
figure-skill-meaning = Вслепую — 0%, по самым вероятным клеткам — 100%.
figure-volleys-meaning = Вслепую — 0%, продуманными залпами — 100%.
figure-cornering-meaning = Вслепую — 0%, самый быстрый загон вёрткого флота — 100%.
figure-unknown = неизвестно
figure-unknown-meaning = Без шансов этого не узнать.
figure-no-choice = нет
figure-no-choice-meaning = От выбора ничего не зависело.
figure-luck = Удача
figure-luck-value = { $hits } попад.
figure-luck-meaning = В среднем тут { $expected } попадания, плюс-минус { $deviation }.
figure-dodges = Манёвры
figure-dodges-value = { $count }
figure-dodges-meaning = Выстрелы, из-под которых корабль ускользнул.
figure-forced = Без шанса уйти
figure-forced-value = { $forced } из { $hits }
figure-forced-meaning = Флот не мог увернуться; впервые — на выстреле { $first }.

## Answers that cannot all be true

mend-forget-order = не учитывать порядок записей, как при переносе поля
mend-add-hits = добавить пропущенные попадания: { $cell } «{ $answer }»
mend-change = заменить в { $cell } «{ $from }» на «{ $to }»
mend-insert = добавить { $cell } «ранил» перед { $before } «{ $answer }»
mend-move = перенести «{ $answer }» с { $cell } на { $to }
mend-remove = удалить { $cell } «{ $answer }»

entry-answer =
    { $kind ->
       *[miss] мимо
        [hit] ранил
        [sunk] убил
    }
entry-with-detail = { $answer }, { $detail }
entry-ship-of-length = { $length }-палубный

caution-sunk-ships-as-hits = ни один корабль не отмечен убитым, поэтому все считаются живыми; если среди попаданий есть убитый корабль, отметьте его или попробуйте правило reveal=silent

conflict-no-room = Флот на этом поле не расставить.
conflict-entry = { $cell } ({ $outcome })
conflict-alone = Запись { $entry } не может быть верной.
conflict-pair = { $entry } противоречит { $other }.
conflict-many =
    { $others ->
        [one] { $entry } противоречит ещё { $others } записи.
        [few] { $entry } противоречит ещё { $others } записям.
       *[many] { $entry } противоречит ещё { $others } записям.
    }
conflict-and-more = { $conflict } Неверных записей несколько.
conflict-use-named-rules = Взять правила «{ $rules }».
conflict-use-touch = Взять правила, где корабли { $touch }.
conflict-use-silent = Взять правила, где отвечают только «ранил» и «мимо».
conflict-use-fleet = Взять правила с флотом { $fleet }.

audit-sunk-unshot = ответ «{ $shot }» невозможен: в { $cell } не стреляли
audit-impossible = ответ «{ $shot }» невозможен: ни одна расстановка не даёт его вместе со всеми прежними

unjudged-unordered = чтобы оценить попадания, нужен порядок выстрелов, а по схеме поля его не видно
unjudged-cut-short = последний залп оценить нельзя: от записанных выстрелов флот мог увернуться, но в залпе их могло быть больше
unjudged-undecided = поиск исчерпал лимит, не выяснив, все ли попадания были неизбежны

## The advisor's questions and advice

advice-shoot = Бейте в { $cells }.
advice-shoot-with-chance = Бейте в { $cell }: шанс { $chance }.
advice-sunk = Весь флот потоплен.
advice-finish-copying = Закончите перенос, и будет совет.
advice-copying = Порядок любой. Проведите вдоль корабля, чтобы отметить его убитым.
advice-ask-answer = Что ответили на { $cell }?
advice-ask-correction = Исправить { $cell } ({ $outcome })?
advice-ask-ship = Какой корабль на { $cell }?
advice-ship = { $ship }
advice-offer-game = Добавить партию в профиль: { $friend }

## What a command to the advisor came to

notice-entered = Записано: { $shot }.
notice-already-entered = Уже записано: { $shot }.
notice-corrected = В { $cell } теперь «{ $to }» вместо «{ $from }».
notice-removed = Запись { $cell } удалена.
notice-mended = Готово: { $mend }.
notice-copying = Вводите клетки поля в любом порядке.
notice-ordered = Дальше ответы учитываются в том порядке, в каком вы их вводите.
notice-volley = Теперь в залпе { score-shots }.
notice-undone = Последнее изменение отменено.
notice-emptied = Поле очищено. Прежнее можно вернуть.
notice-rules = Теперь правила такие: { $summary }
notice-replaced = Эта позиция заменила вашу. Вашу можно вернуть.
notice-cyrillic = Теперь буквы русские, от А до К.
notice-opponent = Соперник: { $opponent }.
notice-how-to-add = Любую партию, даже неоконченную, можно добавить в профиль соперника.
notice-games-not-sent = В ссылке нет партий соперника, поэтому шансы у вас и у отправителя могут различаться.
notice-game-added = Партия добавлена в профиль: { $friend }.

## Why the advisor refuses a command

advisor-not-a-hit = в { $cell } нет попадания, так что и корабля нет
advisor-no-entry = для { $cell } нет записи
advisor-volley-size =
    по этим правилам за ход { $most ->
        [1] один выстрел
        [one] от 1 до { $most } выстрела
        [few] от 1 до { $most } выстрелов
       *[many] от 1 до { $most } выстрелов
    }
advisor-no-conflict = противоречий нет, исправлять нечего
advisor-no-such-mend = исправления { $number } нет
advisor-nothing-to-undo = отменять нечего
advisor-unsuited = сначала очистите поле: к этим правилам не подходит запись { $shot }
advisor-long-volley = сначала очистите поле: в залпе больше выстрелов, чем разрешают эти правила
advisor-unsuited-islands = сначала очистите поле: острова не подходят к этим правилам: { $cause }
advisor-no-room = флот не помещается на этом поле
advisor-no-room-found = не удалось разместить флот на этом поле
advisor-no-friend = сначала укажите, кто из друзей прятал этот флот
advisor-impossible = записи не могут быть верны все сразу
advisor-undecided = совета нет: поиск остановился, не выяснив, могут ли все записи быть верными

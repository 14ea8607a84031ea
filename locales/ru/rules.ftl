## Rules

rules-preset =
    { $preset ->
       *[classic] Классика
        [hasbro] Hasbro
        [cubido] Без касаний
        [russian] Русские
        [german] Немецкие
        [sea8] Sea Battle 8×8
        [sea9] Sea Battle 9×9
        [bradley] Milton Bradley
        [salvo] Залпы
    }
rules-custom = Свои { $rows }×{ $cols }
rules-summary =
    { $rows }×{ $cols }, { $ships ->
        [1] один корабль
        [one] { $ships } корабль, они { $touch }
        [few] { $ships } корабля, они { $touch }
       *[many] { $ships } кораблей, они { $touch }
    }{ $islands ->
        [0] { "" }
        [one] , { $islands } остров
        [few] , { $islands } острова
       *[many] , { $islands } островов
    }. { $reveal }.{ $is_alternate ->
        [yes] { "" }
       *[no] { " " }{ $turns }.
    }
rules-touch =
    { $touch ->
       *[any] могут касаться
        [corners] касаются только углами
        [none] не касаются
    }
rules-reveal =
    { $reveal ->
        [silent] Ответы только «ранил» и «мимо»
        [sunk] Убитый корабль не называют
       *[name] Убитый корабль называют
        [cells] Убитый корабль показывают
        [hits] Раненый корабль тоже называют
    }
rules-turns =
    { $turns ->
       *[alternate] Один выстрел за ход
        [again] Попал — стреляй ещё
        [salvo] По выстрелу за живой корабль
    }

## Ships. Their genders differ, so a message keeps a ship in the nominative, with nothing that agrees.

rules-traditional-ship =
    { $name ->
       *[Carrier] Авианосец
        [Battleship] Линкор
        [Cruiser] Крейсер
        [Submarine] Подлодка
        [Destroyer] Эсминец
        [Patrol] Катер
    }
rules-other-ship-name = Корабль { $letter }
rules-other-ship-noun = { $length }-палубный { $letter }
rules-the-ship = { SMALL($ship) }
rules-ship-of-length = { $length }-палубный

## What a shot did

rules-missed = мимо
rules-hit = ранил
rules-hit-ship = ранил: { $ship }
rules-sank = убил
rules-sank-ship = убил: { $ship }

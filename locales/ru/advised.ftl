## The games that the advisor follows

advised-numbered = Партия { $number }
advised-against = Партия { $number }: { $friend }
advised-untouched = выстрелов ещё нет
advised-under-way =
    { $shots ->
        [1] { $shots } выстрел: { $last }
        [one] { $shots } выстрел, последний — { $last }
        [few] { $shots } выстрела, последний — { $last }
       *[many] { $shots } выстрелов, последний — { $last }
    }
advised-copied =
    { $shots ->
        [one] { $shots } отметка
        [few] { $shots } отметки
        [many] { $shots } отметок
       *[other] { $shots } отметки
    }
advised-finished =
    { $shots ->
        [one] флот потоплен за { $shots } выстрел
        [few] флот потоплен за { $shots } выстрела
       *[many] флот потоплен за { $shots } выстрелов
    }

## Which game?

known-title =
    { $game ->
       *[sea8] Sea Battle 8×8
        [sea9] Sea Battle 9×9
        [sea10] Sea Battle 10×10
        [hasbro] Набор Hasbro
        [russian] Морской бой
        [german] Немецкие правила
    }
known-origin =
    { $game ->
        [hasbro] Настольная игра
        [russian] На бумаге, русские правила
        [german] На бумаге
       *[other] GamePigeon
    }

## Painting

notice-painted =
    { $cells ->
        [one] Отмечена { $cells } клетка.
        [few] Отмечены { $cells } клетки.
       *[many] Отмечено { $cells } клеток.
    }
notice-erased =
    { $cells ->
        [one] Стёрта { $cells } клетка.
        [few] Стёрты { $cells } клетки.
       *[many] Стёрто { $cells } клеток.
    }

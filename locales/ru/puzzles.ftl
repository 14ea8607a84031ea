## A puzzle's score. Par is the fewest misses that corner the fleet.

score-over =
    { $over ->
        [0] в норму
       *[other] на { $over } больше нормы
    }
battle-puzzle =
    { $misses ->
        [one] Флот уворачивается, пока есть место. Норма — загнать его в угол за { $misses } промах.
        [few] Флот уворачивается, пока есть место. Норма — загнать его в угол за { $misses } промаха.
       *[many] Флот уворачивается, пока есть место. Норма — загнать его в угол за { $misses } промахов.
    }
battle-never-sunk = «Убил» здесь не говорят: только «мимо» или «ранил».
listing-misses-left =
    { $left ->
        [0] Промахов в запасе нет
        [one] В запасе { $left } промах
        [few] В запасе { $left } промаха
       *[many] В запасе { $left } промахов
    }{ score-help }
listing-against-par = { score-over }{ score-help }

## Its result

award-grade =
    { $stars ->
        [3] Идеально!
        [2] Отлично!
       *[other] Решено!
    }
ending-solved = Флот потоплен: { score-over }{ score-help }.
ending-proven-par =
    { $over ->
        [0] Меньше промахов сделать нельзя.
       *[other]
            { $par ->
                [one] Норма — { $par } промах, а у вас { $misses }.
                [few] Норма — { $par } промаха, а у вас { $misses }.
               *[many] Норма — { $par } промахов, а у вас { $misses }.
            }
    }
ending-share-puzzle = Evil Battleship, { $title }: { score-over }{ score-help } { $stars }

## The player's record

results-par =
    { $misses ->
        [one] норма { $misses } промах
        [few] норма { $misses } промаха
       *[many] норма { $misses } промахов
    }
results-score = { score-over }{ score-help }
results-bettered = { $score }; позже { score-over }
results-first-stands = В зачёт идёт первый результат: { score-over }.
results-first-had-help = Первый результат ({ score-over }) получен с подсказками.
results-later-try = Повторная попытка. Первая: { score-over }{ score-help }.

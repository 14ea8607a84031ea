## The first screen, and those behind its last door

page-door-friends-help = За одним экраном или на расстоянии.
page-door-levels = Уровни и прочее
page-door-levels-help = Другие игры, правила и этапы.
page-games-help = Доиграть, разобрать, сохранить.
page-streak =
    { $days ->
        [one] Ваша серия: { $days } день
        [few] Ваша серия: { $days } дня
       *[many] Ваша серия: { $days } дней
    }
page-streak-days =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }
page-tab-levels = Уровни
page-tab-ladder = Кампания
page-all-puzzles-help = Обучение и прошлые дни.
page-demonstration-help = Весь фокус, с кораблями на виду.
page-habits-help = Куда вы и друзья ставите корабли.
page-file-help = Сохранение или список выстрелов.
page-preview = Корабль уходит из-под выстрела. Над ним слова: «Он жульничает. Но не врёт».

## The ladder

page-ladder-help = Победа открывает следующий этап. Чем меньше выстрелов, тем больше звёзд. У вас { $stars }.
page-move-ships = Переставить корабли
page-next-stage = Дальше
page-all-stages = Все этапы

## Puzzles

page-learn-how = Впервые? Обучение
page-next-puzzle =
    { $hours ->
        [0] Следующая задача — через { $minutes } мин.
       *[other] Следующая задача — через { $hours } ч { $minutes } мин.
    }

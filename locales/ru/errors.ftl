## Cells, spans and sizes

error-no-cell = клетка не указана; введите букву и число, например д 5
error-not-a-row = строки { $text } нет
error-not-a-column = столбца { $text } нет
error-not-a-cell = `{ $text }` — не клетка; введите букву и число, например д 5
error-not-a-span = `{ $text }` — не отрезок; укажите оба конца, например B2-B5
error-diagonal = { $start } и { $end } не лежат в одной строке или одном столбце
error-not-a-size = `{ $text }` — не размер поля; укажите строки и столбцы, например 10x10
error-board-side = строк и столбцов может быть от 1 до 26, а не { $side }

## Fleets and rules

error-ship-count = во флоте может быть от 1 до 32 кораблей, а не { $count }
error-ship-letter = `{ $letter }` не может быть буквой корабля; годятся буквы от A до Z, кроме H и M
error-ship-length = длина корабля — от 1 до 26 клеток, а не { $length }
error-two-lengths = у одной буквы одна длина, а во флоте есть и { $first }, и { $second }
error-out-of-letters = во флоте не больше 24 разных длин, по одной на букву
error-mixed-fleet = дайте буквы либо всем кораблям (C5,B4), либо ни одному (5,4)
error-not-a-ship = `{ $text }` — не корабль; укажите букву и длину (C5) или только длину
error-unknown-name =
    { $what ->
        [preset] правил
        [touch-rule] правила касания
        [reveal-rule] правила ответов
        [turn-rule] правила ходов
        [level] уровня
        [setting] настройки
       *[other] варианта
    } `{ $text }` нет; выберите из: { $choices }
error-ship-too-long = флот не помещается: { SMALL($ship) } длиннее обеих сторон поля { $size }
error-too-many-cells = флот не помещается: клеток ему нужно { $cells }, а на поле { $size } их { $area }
error-no-room-for-water = флот не помещается: на поле { $size } нет места для кораблей и воды между ними
error-island-off-board = остров { $cell } лежит вне поля { $size }
error-too-many-islands = островов рядом с флотом поместится не больше { $most }
error-silent-salvo = залпами нельзя играть без ответа «убил»: размер залпа выдавал бы каждую потерю

## Placing ships

error-not-in-fleet = такого корабля во флоте не осталось: { SMALL($ship) }, длина { $length }
error-ship-off-board = { SMALL($ship) } выходит за край поля
error-overlaps = { SMALL($ship) } сюда не встанет: на { $span } стоит { SMALL($other) }
error-touches = { SMALL($ship) } сюда не встанет: вплотную, на { $span }, стоит { SMALL($other) }
error-no-room-left = { SMALL($ship) } здесь не оставит места остальным кораблям
error-aground = { SMALL($ship) } сядет на мель у острова { $cell }
error-missing-ship = не хватает корабля: { SMALL($ship) }
error-not-a-placed-ship = `{ $text }` — не корабль этого флота; укажите букву и отрезок, например C:A1-A5
error-wrong-length = { SMALL($ship) } имеет длину { $length } и не может стоять на { $span }

## Shots and answers

error-off-board = клетки { $cell } нет на поле { $size }
error-already-shot = в { $cell } уже стреляли
error-game-over = партия окончена
error-island = { $cell } — остров
error-unknown-ship = во флоте нет корабля { $ship }
error-two-answers = на { $cell } уже ответили «{ $answer }»
error-no-layout = ни одна расстановка не подходит
error-undecided = поиск исчерпал лимит, не выяснив, есть ли подходящая расстановка
error-log-line = не удаётся прочитать строку { $line } списка выстрелов

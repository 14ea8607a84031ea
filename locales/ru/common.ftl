## The language itself

language-name = Русский
language-group-sign = { "\u00A0" }
language-decimal-sign = ,
language-percent-sign = %

## Parts of other messages

common-sentence = { SENTENCE($clause) }
common-list = { $most } и { $last }
common-span = { $start }–{ $end }
common-shot = { $cell } { $answer }
common-date = { $day }.{ $month }.{ $year }
common-shots =
    { $count ->
        [one] { $count } выстрел
        [few] { $count } выстрела
       *[many] { $count } выстрелов
    }
common-verbatim = { $text }

## Numbers. Each stays in the nominative.

number-scaled =
    { $figure } { $thousands ->
        [2] млн
        [3] млрд
        [4] трлн
        [5] квадрлн
       *[6] квинтлн
    } расстановок
number-layouts =
    { $ending ->
        [one] { $count } расстановка
        [few] { $count } расстановки
       *[many] { $count } расстановок
    }
number-long-layouts = { $digits }-значное число расстановок
number-about = примерно { $layouts }
number-estimate = примерно { $layouts } (оценка, ±{ $percent }%)
number-at-least = как минимум { $layouts }

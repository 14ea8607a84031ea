## The language itself

# What it calls itself, in the list of languages.
language-name = English
# The signs in 1,024 and in 21.4%.
language-group-sign = ,
language-decimal-sign = { "." }
language-percent-sign = %

## Parts of other messages

common-sentence = { SENTENCE($clause) }
common-list = { $most } and { $last }
common-span = { $start }-{ $end }
common-shot = { $cell } { $answer }
common-date = { $year }-{ $month }-{ $day }
common-shots =
    { $count ->
        [one] { $count } shot
       *[other] { $count } shots
    }
common-verbatim = { $text }

## Numbers

number-scaled =
    { $figure } { $thousands ->
        [2] million
        [3] billion
        [4] trillion
        [5] quadrillion
       *[6] quintillion
    } layouts
# The ending is a small number that takes the same plural as the count.
number-layouts =
    { $ending ->
        [one] { $count } layout
       *[other] { $count } layouts
    }
number-long-layouts = a { $digits }-digit number of layouts
number-about = about { $layouts }
number-estimate = about { $layouts } (estimate, ±{ $percent }%)
number-at-least = at least { $layouts }

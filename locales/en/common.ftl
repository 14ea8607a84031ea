## Parts of other messages

common-sentence = { SENTENCE($clause) }
common-list = { $most } and { $last }
common-span = { $start }-{ $end }
common-shot = { $cell } { $answer }
common-answer-with-span = { $answer } { $span }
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
    }
number-layouts =
    { $is_one ->
        [yes] { $count } layout
       *[no] { $count } layouts
    }
number-long-layouts = a { $digits }-digit number of layouts
number-about = about { $layouts }
number-estimate = about { $layouts } (estimate, ±{ $percent }%)
number-at-least = at least { $layouts }

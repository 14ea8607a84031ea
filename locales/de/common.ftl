## The language itself

language-name = Deutsch
language-group-sign = { "." }
language-decimal-sign = ,
language-percent-sign = { "\u00A0" }%

## Parts of other messages

common-sentence = { SENTENCE($clause) }
common-list = { $most } und { $last }
common-span = { $start }-{ $end }
common-shot = { $cell } { $answer }
common-date = { $day }.{ $month }.{ $year }
common-shots =
    { $count ->
        [one] { $count } Schuss
       *[other] { $count } Schüsse
    }
common-verbatim = { $text }

## Numbers

number-scaled =
    { $figure } { $thousands ->
        [2] Mio.
        [3] Mrd.
        [4] Bio.
        [5] Billiarden
       *[6] Trillionen
    } Aufstellungen
number-layouts =
    { $ending ->
        [one] { $count } Aufstellung
       *[other] { $count } Aufstellungen
    }
number-long-layouts = eine { $digits }-stellige Zahl von Aufstellungen
number-about = etwa { $layouts }
number-estimate = etwa { $layouts } (geschätzt, ±{ $percent }{ language-percent-sign })
number-at-least = mindestens { $layouts }

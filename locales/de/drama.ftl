meter-cornering = { $percent }{ language-percent-sign } umzingelt
meter-cornered = Umzingelt!
meter-searching = Suche: { $percent }{ language-percent-sign }
meter-found = Aufgespürt!
meter-places =
    { $places ->
        [one] { $places } Ausweichplatz
       *[other] { $places } Verstecke
    }
meter-took =
    { $places ->
        [one] −{ $places } Versteck
       *[other] −{ $places } Verstecke
    }
meter-spoken =
    { $places ->
        [one] { $places } Versteck weniger.
       *[other] { $places } Verstecke weniger.
    } { SENTENCE($reading) }

news-first-hit = Erster Treffer!
news-sunk =
    { $count ->
        [1] Schiff versenkt!
       *[other] { $count } Schiffe versenkt!
    }
news-cornered = Flotte umzingelt!
news-loss =
    { $count ->
        [1] { $ships } verloren!
       *[other] { $count } Schiffe verloren: { $ships }!
    }

status-hits-to-go = noch { $hits } Treffer
status-afloat = Noch { $afloat } von { $ships }

remark-will-dodge =
    { $line ->
       *[0] Ich schummle, aber ich lüge nie. Schieß!
        [1] Meine Schiffe weichen aus. Viel Glück.
        [2] Ich weiche aus. Umzingle mich doch.
    }
remark-will-stay =
    { $line ->
       *[0] Meine Schiffe bleiben liegen. Such sie.
        [1] Heute keine Tricks. Nur gute Verstecke.
        [2] Die Anker sind unten. Zeig, was du kannst.
    }
remark-missed =
    { $line ->
       *[0] Ein hübscher Platscher.
        [1] Die Fische lassen grüßen.
        [2] Niemand zu Hause.
        [3] Was hat dir das Meer getan?
        [4] Wasser. Nur weiter so.
        [5] Der Welle hast du es gezeigt.
    }
remark-squeezed =
    { $line ->
       *[0] Hm. Den Platz wollte ich noch.
        [1] Das machst du mit Absicht.
        [2] Langsam wird es eng hier.
        [3] Ich mochte dieses Stück Meer.
        [4] Trotzdem daneben. Grins nicht so.
        [5] Wer hat meinen Ozean geschrumpft?
    }
remark-relieved =
    { $line ->
       *[0] Einigen wir uns auf unentschieden?
        [1] Ist es hier so warm, oder bin ich das?
        [2] Daneben! Das zählt als daneben!
        [3] Ich kann kaum hinsehen.
        [4] Wasser, zum Glück.
        [5] Magst du nicht mal Pause machen?
    }
remark-wasted =
    { $line ->
       *[0] Da konnte gar kein Schiff sein.
        [1] Das hat mich nichts gekostet.
        [2] Da wäre ich beim besten Willen nicht.
    }
remark-dodged =
    { $line ->
       *[0] Genau da war ich. War.
        [1] Zu langsam!
        [2] Oh, das hätte wehgetan.
        [3] Schöner Schuss. Ich bin umgezogen.
        [4] Mein Kielwasser hast du. Bravo.
        [5] Eben war ich noch da …
    }
remark-barely-dodged =
    { $line ->
       *[0] Das war viel zu knapp.
        [1] Puh. Gerade noch weg.
        [2] Ich kann nicht ewig ausweichen!
    }
remark-first-hit =
    { $line ->
       *[0] Au! So war das nicht geplant.
        [1] Ich kann nicht lügen. Treffer.
        [2] Was? Du hast mich echt getroffen!
    }
remark-hit =
    { $line ->
       *[0] Au.
        [1] Das war frisch gestrichen!
        [2] Das habe ich gespürt.
        [3] Wie unhöflich.
        [4] Ja, ja. Ein Treffer.
        [5] Muss das sein?
    }
remark-sunk =
    { $line ->
       *[0] Ich hing an diesem Schiff.
        [1] Gluck, gluck.
        [2] Das ging jetzt zu weit.
    }
remark-cornered =
    { $line ->
       *[0] Kein Ausweg mehr. Ich gebe die Flucht auf.
        [1] Umzingelt. Ich! Wie peinlich.
        [2] Kein Platz mehr. Mach es kurz.
    }
remark-sank-yours =
    { $line ->
       *[0] Hoppla. Gehörte das dir?
        [1] Nachschub für meine Sammlung.
        [2] Ich liebe diese Bläschen.
    }
remark-won =
    { $line ->
       *[0] Gewonnen, und kein Mal gelogen.
        [1] Das Meer gehört mir. Noch mal?
        [2] Komm gern mit neuen Schiffen wieder.
    }
remark-lost =
    { $line ->
       *[0] Ich ergebe mich. Gut gespielt.
        [1] Weiße Fahne. Sag es keinem.
        [2] Du gewinnst. Ich will Revanche.
    }

## Opening a file, pasted text or a link

page-open-title = Открыть или разобрать партию
page-open-choose = Выбрать файл
page-open-paste = Или вставьте список выстрелов, схему поля или ссылку
page-open-own-rules = Как в тексте
page-open-reading = Читаем…
page-open-file = Из файла { $name }
page-open-button =
    { $kind ->
        [log] Открыть в советнике
        [game] Открыть партию
        [puzzle] Открыть задачу
        [backup] Восстановить
       *[other] Открыть
    }
page-open-review = Разбор

## What was found

page-open-position =
    { $entries ->
        [one] Позиция: { $rules }, { $entries } запись.
        [few] Позиция: { $rules }, { $entries } записи.
       *[many] Позиция: { $rules }, { $entries } записей.
    }
page-open-challenge = Флот, который нужно потопить. { $title }.
page-open-game = Сохранённая партия: { $title }, { $progress }.
page-open-puzzle = Ссылка на задачу { $id }.
page-open-backup = Резервная копия. Восстановление только добавляет и ничего не затирает.
page-open-board = Поле, как оно прочитано
page-open-no-review = Разобрать её нельзя. { $reason }
page-open-no-shots = Выстрелов ещё не было.
page-open-keeps-rules = У партии остаются её правила.

## What only the player can say

page-open-unanswered = Выберите…
page-open-ask =
    { $about ->
        [signs] Эти знаки используют по-разному. Укажите, что каждый значит на этой схеме.
        [side] Здесь выстрелы нескольких сторон.
       *[sinkings] Некоторые попадания на схеме могут быть целым кораблём, но убитых не отмечено.
    }
page-open-sign = Что значит «{ $sign }»?
page-open-meaning =
    { $meaning ->
        [miss] Мимо
        [hit] Ранил
        [sunk] Убил
        [island] Остров
       *[unknown] Не стреляли
    }
page-open-side = Чьи выстрелы?
page-open-encoding = В какой кодировке файл?
page-open-encoding-name =
    { $label ->
        [windows-1251] Кириллица (Windows-1251)
        [koi8-r] Кириллица (KOI8-R)
        [ibm866] Кириллица (DOS)
        [windows-1252] Западная (Windows-1252)
        [macintosh] Западная (Mac)
        [utf-16le] Юникод (UTF-16)
       *[utf-16be] Юникод (UTF-16 BE)
    }
page-open-sinkings = Есть ли убитые корабли?
page-open-sunk-as-hits = Убитые нарисованы как раненые
page-open-none-sunk = Убитых нет

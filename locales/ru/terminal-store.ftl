## What the program says about its saves and the other files in the data folder

terminal-store-no-folder = нет папки для данных; задайте XDG_DATA_HOME
terminal-store-unreadable = не удаётся прочитать { $path }, файл оставлен как есть: { $cause }
terminal-store-unwritable = не удаётся записать { $path }: { $cause }
terminal-store-system =
    { $kind ->
        [NotFound] нет такого файла или папки
        [PermissionDenied] нет доступа
        [ReadOnlyFilesystem] диск только для чтения
        [StorageFull] на диске нет места
        [NotADirectory] на месте папки лежит файл
        [IsADirectory] на месте файла лежит папка
       *[other] { $text }
    }
terminal-store-unsaved = партия продолжается без сохранения: { $cause }
terminal-store-unrecorded = результат не записан: { $cause }
terminal-store-unremembered = ваш флот не запомнен: { $cause }
terminal-store-cannot-resume = не удаётся продолжить { $path }: { $cause }
terminal-store-cannot-open-link = не удаётся открыть ссылку: { $cause }
terminal-store-not-a-game = это не сохранение; список выстрелов читает `advise`
terminal-store-nothing-to-resume = в { $path } нет неоконченной партии
terminal-store-running-elsewhere = эта партия идёт в другом окне, здесь продолжится её копия
terminal-store-keeps-its-own = у продолженной партии остаются её правила, игроки и сид
terminal-store-bot-missing = в этой партии играл бот; без --{ $part } 'cmd:...' его заменит компьютер
terminal-store-saved-finished =
    Партия сохранена в { $path }
    Этот файл разберёт `battleship review`, а `battleship export` сделает из него список выстрелов.
terminal-store-saved =
    Партия сохранена в { $path }
    Продолжить её: `battleship play --resume`.
terminal-store-saved-with-bots =
    Партия сохранена в { $path }
    Продолжить её: `battleship play --resume` с теми же флагами 'cmd:...'.

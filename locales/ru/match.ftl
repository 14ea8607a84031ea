## A match between two devices: how it stands

meeting-title =
    { $is_duel ->
        [yes] Дуэль: { $name } · { $rules }
       *[no] Матч: { $name } · { $rules }
    }
meeting-open-title =
    { $is_duel ->
        [yes] Дуэль · { $rules }
       *[no] Матч · { $rules }
    }
meeting-awaits-guest = Ждём, пока друг откроет ссылку.
meeting-place-yours = Расставьте свой флот.
meeting-awaits-fleet = Ждём, пока { $name } расставит флот.
meeting-your-turn = Ваш ход.
meeting-their-turn = Ходит { $name }.
meeting-they-have-finished = { $name } уже на финише. Ваш ход.
meeting-you-have-finished =
    { $shots ->
        [one] Флот потоплен за { $shots } выстрел. Ждём, пока { $name } закончит.
        [few] Флот потоплен за { $shots } выстрела. Ждём, пока { $name } закончит.
       *[many] Флот потоплен за { $shots } выстрелов. Ждём, пока { $name } закончит.
    }
meeting-won =
    { $shots ->
        [one] Вы победили за { $shots } выстрел.
        [few] Вы победили за { $shots } выстрела.
       *[many] Вы победили за { $shots } выстрелов.
    }
meeting-lost =
    { $shots ->
        [one] { $name } побеждает за { $shots } выстрел.
        [few] { $name } побеждает за { $shots } выстрела.
       *[many] { $name } побеждает за { $shots } выстрелов.
    }
meeting-duel-won = Вы выиграли дуэль. Выстрелов: { $yours } против { $theirs }.
meeting-duel-lost = { $name } выигрывает дуэль. Выстрелов: { $theirs } против ваших { $yours }.
meeting-drawn =
    { $shots ->
        [one] Ничья: у каждого { $shots } выстрел.
        [few] Ничья: у каждого { $shots } выстрела.
       *[many] Ничья: у каждого { $shots } выстрелов.
    }
meeting-you-resigned = Вы сдались.
meeting-they-resigned = { $name } сдаётся. Вы победили.
meeting-called-off = Вы отменили матч.
meeting-they-want-rematch = { $name } предлагает реванш.
meeting-awaits-rematch = Ждём, пока { $name } согласится на реванш.

## Its screen

seat-invites = { $name } приглашает вас на матч.
seat-invites-to-duel = { $name } вызывает вас на дуэль. Вы оба стреляете по одному и тому же флоту, а он уворачивается. Побеждает тот, кому хватит меньшего числа выстрелов.
seat-move-seat = Продолжить на этом устройстве как { $name }? На прежнем играть будет нельзя.
seat-duel-briefing = У вас обоих один и тот же флот, и он уворачивается. Выстрелы соперника вы увидите в конце. У кого их меньше, тот и победил.
seat-you = Вы
seat-your-fleet = Ваш флот
seat-their-fleet = Флот: { $name }
seat-your-shots = Ваши выстрелы
seat-their-shots = Выстрелы: { $name }
seat-you-lead = Вы ведёте { $you }:{ $them }.
seat-they-lead = { $name } ведёт { $them }:{ $you }.
seat-level = Счёт { $each }:{ $each }.

## Why a command was not carried out. Each is a clause.

objection-large-rules = для матча это слишком много: поле — до { $side }×{ $side }, кораблей — до { $ships }
objection-crowded = флот не помещается на этом поле или стоит слишком тесно для матча
objection-duel-rules = дуэль играют только по готовым правилам
objection-seat-taken = к матчу уже присоединились
objection-not-begun = бой ещё не начался
objection-not-your-turn = сейчас не ваш ход
objection-moved-on = матч уже ушёл вперёд
objection-fleets-are-set = бой начался, и переставлять корабли нельзя
objection-no-placing = в дуэли флот расставляется сам
objection-over = партия окончена
objection-not-over = партия ещё не окончена
objection-called-off = матч отменён

## Why the server refused a request. Each is a clause.

referee-bad-request = не удалось прочитать запрос: { $cause }
referee-no-such-call = сервер не знает такого запроса
referee-no-such-match = на этом сервере нет такого матча
referee-no-such-round = в матче нет такой партии
referee-no-seat = у этого устройства нет места в матче; возможно, игру перенесли на другое
referee-invitation-spent = приглашение уже использовано или отозвано; попросите новую ссылку
referee-bad-key = число знаков в ключе должно быть от { $shortest } до { $longest }
referee-too-large = запрос слишком велик; предел в байтах — { $bytes }
referee-too-slow = запрос не дошёл за { $seconds } с
referee-not-stored = серверу не удалось это сохранить: возможно, заполнен диск; ничего не изменилось, попробуйте позже
referee-unreadable = сервер не может прочитать этот матч
referee-too-many-connections = у сервера слишком много соединений; попробуйте чуть позже
referee-too-many-matches =
    { $minutes ->
        [one] начато слишком много матчей; попробуйте через { $minutes } минуту
        [few] начато слишком много матчей; попробуйте через { $minutes } минуты
       *[many] начато слишком много матчей; попробуйте через { $minutes } минут
    }

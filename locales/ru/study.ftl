## What is learnt from whole games: where an opponent shoots, and games that were not finished.

habit-shy = Не ставит корабли туда, куда в прошлых партиях стреляли в первую очередь.

past-no-shots = в партии ещё нет выстрелов

opponent-unfinished-game =
    Партия { $number }, { $rules }: флот не потоплен за { $ours ->
        [one] { $ours } выстрел
        [few] { $ours } выстрела
       *[many] { $ours } выстрелов
    }; выстрелов соперника: { $theirs }

hiding-from-shots =
    { $suggestion } Учтено, куда этот соперник стрелял в { $games ->
        [one] { $games } партии
        [few] { $games } партиях
       *[many] { $games } партиях
    }.
hiding-no-shots = { $suggestion } Выстрелы этого соперника пока неизвестны, поэтому флот спрятан от сильного игрока.

studied-shots = { $studied } Флот прячет от ваших выстрелов (партий: { $games }).

friend-fired = Выстрел соперника № { $number }: { $cell }.
friend-unfired = Выстрел соперника в { $cell } отменён.
friend-shots = Выстрелы по моему флоту ({ $count })
friend-offer-unfinished = Добавить неоконченную партию в профиль: { $friend }
friend-offer-again = Обновить партию в профиле: { $friend }

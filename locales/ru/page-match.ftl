## The ways to play a friend

page-friends-two-devices = На двух устройствах
page-friends-other-ways = Другие способы
page-match = Матч
page-match-door = Спрячьте корабли и ходите по очереди: сразу или хоть раз в день.
page-duel = Дуэль
page-duel-door = Оба флота уворачиваются. Побеждает тот, кому нужно меньше выстрелов, а удача ни при чём.
page-one-screen = Один экран
page-one-screen-door = Передавайте это устройство друг другу.
page-challenge-door = Отправьте флот по ссылке, и пусть друг его потопит.

## Inviting and joining

page-match-help = Вы получите ссылку для друга. Регистрация не нужна, и быть в сети одновременно тоже не нужно.
page-duel-help = Каждый охотится за флотом, который уворачивается среди одних и тех же островов. Выстрелы соперника видны только в конце. Побеждает тот, кому понадобится меньше выстрелов.
page-match-create = Пригласить друга
page-match-link-help = Отправьте её одному другу. Она сработает один раз.
page-match-link-local = Этот адрес работает только на этом компьютере. Чтобы играть с другом в своей сети, запустите сервер с флагом --lan.
page-match-words = Сыграем в «Морской бой»:
page-duel-words = Вызываю на дуэль в «Морской бой»:
page-match-new-invitation = Создать новое приглашение
page-match-own-invitation = Это ваше собственное приглашение. Вот ваш матч.
page-match-join = Присоединиться
page-match-link-cut = Приглашение обрезано. Попросите друга прислать его ещё раз.
page-match-spent = Это приглашение больше не действует
page-match-spent-help = Его уже использовали, заменили или отозвали. Если присоединились вы сами, откройте матч в том браузере: оттуда его можно перенести сюда. Иначе попросите у друга новую ссылку.
page-match-start-own = Начать свой матч

## Playing

page-match-place-early = Пока расставить корабли
page-match-place-again = Изменить расстановку
page-match-ready = Готово
page-match-begun = Партия началась
page-match-begun-help = Соперник ({ $opponent }) готов, и вы играете тем флотом, который отправили.
page-match-come-back = Страницу можно закрыть. Первый экран покажет, когда будет ваш ход.
page-match-your-turn = Матчи, в которых ждут вас
page-shelf-matches = Матчи с друзьями
page-match-tab = ● { $status }
page-match-not-open = В клетку { $cell } стрелять нельзя. Выберите другую.
page-match-volley-full = Залп набран. Нажмите на отмеченную клетку, чтобы снять отметку.
page-match-details = Ещё об этом матче
page-match-resign = Сдаться
page-match-resign-question = Сдаться? В этой партии победит { $opponent }.
page-match-call-off = Отменить матч
page-match-call-off-question = Отменить этот матч? Приглашение перестанет действовать.
page-match-delete-question = Удалить «{ $name }»? Если партия ещё идёт, вы в ней сдаётесь. Вернуть будет нельзя.
page-match-delete-anyway = Сервер не может принять сдачу, и друг останется ждать. Всё равно удалить матч?
page-match-transfer = Перенести
page-match-transfer-heading = Продолжить на другом устройстве
page-match-transfer-help = Откройте её на другом своём устройстве. Кто её откроет, тот займёт ваше место, поэтому никому её не давайте.
page-match-moved = Матч перенесён на другое устройство
page-match-transfer-accept = Перенести сюда

## The end

page-match-rematch = Реванш
page-match-rematch-accept = Принять реванш
page-match-rematch-asked = Реванш предложен
page-match-replay = Повтор: { $shots }
page-match-review-last = Разбор прошлой партии
page-match-no-shots = В той партии нет выстрелов для разбора.

## Trouble

page-match-no-server = Для матча на двух устройствах нужен сервер, а у этой копии страницы его нет. Откройте страницу, на которой матч был начат.
page-match-unreachable = Нет связи с сервером.
page-match-retrying = { $trouble } Пробуем снова…
page-match-shot-kept = { $trouble } Ваш выстрел сохранён и будет отправлен.
page-match-shot-waits = Ваш прошлый выстрел ещё не дошёл до сервера.
page-match-no-seat = У этого браузера нет места в этом матче. Откройте матч там, где вы к нему присоединились, и выберите «Перенести».
page-match-seat-newer = Это место в матче сохранено более новой версией страницы.
page-match-seat-damaged = Запись о месте в матче повреждена.
page-match-not-joined = Вход в матч прервался. Откройте его, чтобы продолжить.

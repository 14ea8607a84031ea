## The advisor

terminal-advisor-entered = записей: { $count }
terminal-advisor-entered-in-volleys = залпы по { $shots } · записей: { $count }
terminal-advisor-board = Поле соперника
terminal-advisor-advice = Совет
terminal-advisor-mend = Исправление { $number } из { $count }
terminal-advisor-no-mends = Исправления
terminal-advisor-room = Под ответы подходит:
terminal-advisor-thinking = { $spinner } думаем
terminal-advisor-answer-for = Ответ на
terminal-advisor-ask-opponent = Кто ваш соперник?
terminal-advisor-copy = перенести поле
terminal-advisor-done-copying = поле перенесено
terminal-advisor-hiding = Ищем хорошее укрытие…
terminal-advisor-h-is-a-row = H — это строка; «ранил» вводится клавишей { $key }.
terminal-advisor-no-ship = здесь нет корабля, который можно назвать
terminal-advisor-not-a-log = это партия, а не список выстрелов; вставьте её в меню
terminal-advisor-moved-on = позицию изменили в другом окне, вот новая; ничего не записано
terminal-advisor-printout = Ваши записи. `battleship advise` может продолжить с этого места.
terminal-key-add-game = в профиль
terminal-help-add-game = Добавить партию, даже неоконченную, в профиль друга

## The review

terminal-review-title = Разбор · { $title }
terminal-review-shot = выстрел { $number } из { $count }
terminal-review-judging = { $spinner } Оцениваем выстрел { $number }
terminal-review-cannot-judge = не удаётся оценить выстрел { $number }: { $cause }
terminal-review-board = До него
terminal-review-shots = Выстрелы
terminal-review-miss = мимо
terminal-review-hit = ранил
terminal-review-sunk = убил
terminal-review-mistake = ошибка
terminal-review-forced = в упор
terminal-review-dodged = манёвр

## Profiles

terminal-profile-no-player = о вас пока ничего не известно
terminal-profile-unknown = партий игрока `{ $name }` нет; `battleship learn` показывает соперников и добавляет партии
terminal-profile-undeletable = не удаётся удалить { $path }: { $cause }
terminal-profile-still-used = забытое ещё используется в неоконченных партиях ({ $count }), которые сейчас идут или недоступны для записи

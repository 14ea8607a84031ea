## A friend's shots, in the advisor

terminal-key-their-shot = его выстрел
terminal-help-their-shot = Отметить клетку как выстрел друга по вашему флоту или отменить это

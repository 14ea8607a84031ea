## A friend's shots, in the advisor

terminal-key-their-shot = sein Schuss
terminal-help-their-shot = Das Feld als Schuss deines Freundes notieren oder das zurücknehmen

## A friend's shots, in the advisor

terminal-key-their-shot = their shot
terminal-help-their-shot = Note this cell as your friend's shot at your fleet, or take that back

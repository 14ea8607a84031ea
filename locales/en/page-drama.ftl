page-meter = How little room the enemy fleet has left
page-meter-help = The meter fills as your shots rule out the places where a ship could hide. A fleet that dodges is cornered when none is left to move to. A swirl marks a shot that a ship dodged.
page-computer-says = The computer says: { $remark }
page-mute = Mute sound and vibration
page-unmute = Turn on sound and vibration
page-enlarge-own = Enlarge your board

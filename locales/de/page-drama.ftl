page-meter = Wie eng es für die Gegnerflotte ist
page-meter-help = Die Anzeige füllt sich, wenn deine Schüsse Verstecke ausschließen. Eine Flotte, die ausweicht, ist umzingelt, sobald keines mehr frei ist. Ein Strudel zeigt einen Schuss, dem ein Schiff ausgewichen ist.
page-computer-says = Der Computer sagt: { $remark }
page-mute = Ton und Vibration ausschalten
page-unmute = Ton und Vibration einschalten
page-enlarge-own = Dein Spielfeld vergrößern

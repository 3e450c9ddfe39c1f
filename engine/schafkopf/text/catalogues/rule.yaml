# The rules of thumb for cards in a few words, by theme.

draw: {en: "draw trumps", de: "Trumpf ziehen"}
run-away: {en: "run away with four of the called suit", de: "Mit vier Karten der gerufenen Farbe davonlaufen"}
cash: {en: "take tricks with your top cards", de: "Hohe Karten heimspielen"}
seek: {en: "lead the called suit", de: "Die gerufene Farbe anspielen"}
force: {en: "make the other side spend a trump", de: "Den Gegner zum Stechen zwingen"}
length: {en: "choose the suit by its length", de: "Kurzer Weg, lange Farbe; langer Weg, kurze Farbe"}
void: {en: "empty a suit, so that you can trump it", de: "Eine Farbe loswerden, um sie zu stechen"}
lead-low: {en: "without a good lead, risk few points", de: "Ohne gutes Anspiel wenig Augen riskieren"}
side-suit: {en: "in defence, do not lead trump", de: "Als Gegenspieler Farbe anspielen"}
take: {en: "take the trick if you can", de: "Den Stich nehmen, wenn es geht"}
take-cheaply: {en: "win as cheaply as you can", de: "So billig wie möglich stechen"}
take-fat: {en: "win with a card that is worth points", de: "Mit Augen stechen"}
take-high: {en: "go in high", de: "Hoch hineingehen"}
smear: {en: "give points to your side’s trick", de: "Der eigenen Partei schmieren"}
give-little: {en: "give the opponents few points", de: "Den Gegnern wenig Augen geben"}
keep: {en: "keep your useful cards", de: "Gute Karten aufheben"}
wait: {en: "save your strength for a better trick", de: "Auf einen besseren Stich warten"}
guard: {en: "keep a ten guarded", de: "Die Zehn nicht blank stellen"}
decided: {en: "nothing matters any more", de: "Es geht um nichts mehr"}
duck: {en: "stay under with your most dangerous card", de: "Mit der gefährlichsten Karte darunter bleiben"}
stay-low: {en: "play low", de: "Niedrig bleiben"}
unload: {en: "get rid of high cards", de: "Hohe Karten loswerden"}
undercut: {en: "play low against a Bettel", de: "Gegen den Bettel niedrig spielen"}
one-trick: {en: "take one cheap trick", de: "Einen billigen Stich machen"}

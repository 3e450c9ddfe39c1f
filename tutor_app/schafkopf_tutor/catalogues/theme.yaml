# The themes of puzzles, and their groups. A rule's gist ends the idea of a mined puzzle.

rules: {en: "Rules", de: "Regeln"}
counting: {en: "Reading the cards", de: "Karten lesen"}
leading: {en: "On lead", de: "Ausspielen"}
following: {en: "In the trick", de: "Im Stich"}
deciding: {en: "Big decisions", de: "Große Entscheidungen"}

trump-order: {en: "Trump order", de: "Trumpfreihenfolge"}
trump-order-gist:
  en: "First settle what is trump in this game, then compare the cards. Their points play no part in it."
  de: "Klär erst, was in diesem Spiel Trumpf ist, und vergleich dann die Karten. Ihre Augen spielen dabei keine Rolle."
following-suit: {en: "Following suit", de: "Zugeben"}
following-suit-gist:
  en: "Trumps are a suit of their own. Follow if you can; nobody has to trump or to go higher."
  de: "Trumpf ist eine eigene Farbe. Gib zu, wenn du kannst; stechen oder überstechen muss niemand."
calling-a-sow:
  en: "Calling {ace:a}"
  de: "{ace:the} rufen"
calling-a-sow-gist:
  en: "You call {ace:a} that you lack, in a side suit of which you hold a card that is no trump."
  de: "Du rufst {ace:a,acc} in einer Farbe, von der du eine Karte hast, die kein Trumpf ist. Eigene Karten ruft man nicht."
  american:
    en: "Look at all eight cards. If you hold a fail suit without its {ace}, you call such {ace:a}; only otherwise do you go under or call a ten."
    de: "Schau auf alle acht Karten. Hast du eine Fehlfarbe ohne {ace}, rufst du in einer solchen Farbe; nur sonst rufst du verdeckt oder eine Zehn."
the-called-card: {en: "The called card", de: "Die gerufene Karte"}
the-called-card-gist:
  en: "The called card has duties until its suit has been led once. After that it is an ordinary card."
  de: "Die gerufene Karte hat Pflichten, bis ihre Farbe einmal angespielt wurde. Danach ist sie eine gewöhnliche Karte."
running-away: {en: "Running away", de: "Davonlaufen"}
running-away-gist:
  en: "Only the leader may run away, and only with four or more of the called suit in hand. Trumps do not count."
  de: "Davonlaufen darf nur, wer ausspielt und mindestens vier Karten der gerufenen Farbe hat. Trümpfe zählen nicht mit."
hold-card: {en: "The hold card", de: "Die Haltekarte"}
under-and-ten: {en: "Under, and calling a ten", de: "Verdeckt rufen und die Zehn"}
under-and-ten-gist:
  en: "A picker with no {ace} to call in the usual way calls one under, or with all three fail {ace:pl} calls a ten."
  de: "Wer nicht auf die übliche Art rufen kann, ruft verdeckt oder, mit allen drei Fehl-{ace:pl,dat}, eine Zehn."
counting-runners: {en: "Counting runners", de: "Laufende zählen"}
counting-runners-gist:
  en: "Start at the top trump, and count until the first one that the other side was dealt."
  de: "Fang beim höchsten Trumpf an, und zähl bis zum ersten, den die andere Partei hatte."
settling-up: {en: "Settling up", de: "Abrechnen"}
settling-up-gist:
  en: "First who has won and how high, then what the game is worth, then who pays whom."
  de: "Erst wer gewonnen hat und wie hoch, dann was das Spiel wert ist, dann wer wem zahlt."
muss-and-bock: {en: "Muss and Bock", de: "Muss-Spiel und Bock"}
muss-and-bock-gist:
  en: "At some tables, when all pass, the holder of {EO} must play, or the next four games count double."
  de: "Passen alle, muss an manchen Tischen spielen, wer {EO:acc} hat, oder die nächsten vier Spiele zählen doppelt."

finding-the-partner: {en: "Finding the partner", de: "Den Partner finden"}
reading-voids: {en: "Who is void?", de: "Wer ist frei?"}
counting-trumps: {en: "Counting trumps", de: "Trümpfe zählen"}
placing-cards: {en: "Placing the cards", de: "Wer hat was?"}

drawing-trumps: {en: "Drawing trumps", de: "Trumpf ziehen"}
which-trump: {en: "Which trump?", de: "Welcher Trumpf?"}
keeping-trumps: {en: "Saving trumps", de: "Trümpfe sparen"}
cashing: {en: "Taking a sure trick", de: "Hohe Karten heimspielen"}
seeking: {en: "Seeking the called card", de: "Suchen"}
forcing: {en: "Forcing a trump", de: "Zum Stechen zwingen"}
letting-a-friend-trump: {en: "A friend’s void", de: "Die eigene Partei stechen lassen"}
trump-in-defence: {en: "Leading trump in defence", de: "Trumpf im Gegenspiel"}
which-lead: {en: "The right side card", de: "Die richtige Farbkarte"}

smearing:
  en: "Smearing"
  de: "Schmieren"
  american: {en: "Schmearing", de: "Schmieren"}
holding-back: {en: "Holding points back", de: "Augen zurückhalten"}
making-a-void: {en: "Making a void", de: "Sich frei machen"}
what-to-keep: {en: "What to keep", de: "Was du behältst"}
ducking: {en: "Letting a trick go", de: "Den Stich laufen lassen"}
taking-the-trick: {en: "Taking the trick", de: "Den Stich nehmen"}
overtaking-a-friend: {en: "Overtaking a friend", de: "Die eigene Partei überstechen"}
going-high: {en: "Going in high", de: "Hoch hineingehen"}
winning-low: {en: "Going over low", de: "Knapp darüber"}

escaping-schneider: {en: "Escaping Schneider", de: "Aus dem Schneider kommen"}
choosing-the-game: {en: "Choosing the game", de: "Das Spiel wählen"}
burying: {en: "Burying", de: "Drücken"}

# The games' history and relatives.

title: {en: "From Leipzig to Milwaukee", de: "Von Leipzig nach Milwaukee"}
name-when: {en: "1780s", de: "1780er-Jahre"}
name:
  en: "The name Schafkopf, “sheep’s head”, first turns up in writing around Leipzig. Why a sheep? One theory points to the chalk marks with which the score was kept."
  de: "In der Gegend von Leipzig taucht der Name Schafkopf zum ersten Mal schriftlich auf. Warum ein Schaf? Eine Theorie verweist auf die Kreidestriche, mit denen angeschrieben wurde."
book-when: {en: "1811", de: "1811"}
book:
  en: "Paul Hammer’s book of card games, from Leipzig, already knows nine ways to play it. House rules are nothing new."
  de: "Paul Hammers Leipziger Kartenspielbuch kennt schon neun Spielarten. Hausregeln sind also nichts Neues."
sow-when: {en: "First half of the 19th century", de: "Erste Hälfte des 19. Jahrhunderts"}
sow:
  en: "The Bavarian game takes shape, probably in Franconia: the one in which you find your partner by calling a sow."
  de: "Wahrscheinlich in Franken entsteht das bayerische Spiel, in dem du deinen Partner findest, indem du eine Sau rufst."
wisconsin-when: {en: "Across the Atlantic", de: "Über den Atlantik"}
wisconsin:
  en: "Immigrants from Germany bring the game to Wisconsin, where its name becomes Sheepshead. There it is played by five, with two cards in the blind and diamonds as trumps."
  de: "Deutsche Auswanderer bringen das Spiel nach Wisconsin, wo es Sheepshead heißt. Dort spielt man es zu fünft, mit zwei Karten im Blinden und Karo als Trumpf."
milwaukee-when: {en: "1983", de: "1983"}
milwaukee:
  en: "Sheepshead becomes the official card game of the city of Milwaukee."
  de: "Sheepshead wird das offizielle Kartenspiel der Stadt Milwaukee."

relatives: {en: "Two relatives and a stranger", de: "Zwei Verwandte und ein Fremder"}
skat:
  en: "It has the same ancestor as Schafkopf. Three play, and they bid with numbers. Its Grand is much like a Wenz, which takes its name from “Wenzel”, a word for the jack."
  de: "Skat hat denselben Vorfahren wie Schafkopf. Man spielt zu dritt und reizt mit Zahlen. Der Grand ähnelt dem Wenz, der seinen Namen vom „Wenzel“ hat, dem Buben."
doppelkopf:
  en: "Another child of that ancestor. It uses two decks of 24, so each card is there twice, and the two queens of clubs make their holders partners."
  de: "Auch Doppelkopf stammt von diesem Vorfahren ab. Gespielt wird mit zweimal 24 Karten, jede gibt es also doppelt, und die beiden Kreuz-Damen spielen zusammen."
euchre:
  en: "Do not confuse it with Sheepshead: it is a different game. Four play in fixed pairs with 24 cards, two jacks are the top trumps, and tricks count, not card points."
  de: "Nicht mit Sheepshead verwechseln: Euchre ist ein anderes Spiel. Vier spielen in festen Paaren mit 24 Karten, zwei Buben sind die höchsten Trümpfe, und es zählen Stiche statt Augen."

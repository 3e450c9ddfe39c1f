# The games' history. Their relatives are entries of the glossary.

title: {en: "From Leipzig to Milwaukee", de: "Von Leipzig nach Milwaukee"}
name-when: {en: "1780s", de: "1780er-Jahre"}
name:
  en: "The name Schafkopf, “sheep’s head”, first turns up in writing around Leipzig. Why a sheep? One theory points to the chalk marks with which the score was kept."
  de: "In der Gegend von Leipzig taucht der Name Schafkopf zum ersten Mal schriftlich auf. Warum ein Schaf? Eine Theorie verweist auf die Kreidestriche, mit denen angeschrieben wurde."
book-when: {en: "1811", de: "1811"}
book:
  en: "Paul Hammer’s book of card games, from Leipzig, already knows nine ways to play it. House rules are nothing new."
  de: "Paul Hammers Leipziger Kartenspielbuch kennt schon neun Spielarten. Hausregeln sind also nichts Neues."
sow-when: {en: "Probably 1800 to 1850", de: "Vermutlich 1800 bis 1850"}
sow:
  en: "The Bavarian game takes shape, most likely in Franconia: the one in which you find your partner by calling a sow."
  de: "Wahrscheinlich in Franken entsteht das bayerische Spiel, in dem du deinen Partner findest, indem du eine Sau rufst."
wisconsin-when: {en: "Across the Atlantic", de: "Über den Atlantik"}
wisconsin:
  en: "Immigrants from Germany bring the game to Wisconsin, where its name becomes Sheepshead. We teach it mainly for five players, with two cards in the blind and diamonds as trumps."
  de: "Deutsche Auswanderer bringen das Spiel nach Wisconsin, wo es Sheepshead heißt. Hier lernst du es vor allem zu fünft, mit zwei Karten im Blinden und Karo als Trumpf."
milwaukee-when: {en: "1983", de: "1983"}
milwaukee:
  en: "Sheepshead becomes the official card game of the city of Milwaukee."
  de: "Sheepshead wird das offizielle Kartenspiel der Stadt Milwaukee."

relatives: {en: "Two relatives and a stranger", de: "Zwei Verwandte und ein Fremder"}

# What the course teaches about the moves before the first card. Each is part of a sentence.

sauspiel-needs-four:
  en: "three trumps are too few for a Sauspiel"
  de: "Drei Trümpfe sind zu wenig für ein Sauspiel"
play-five-good-trumps:
  en: "five trumps with a high {ober} and some help are worth a game"
  de: "Mit fünf guten Trümpfen und etwas Hilfe spielst du"
solo-needs-six:
  en: "a Solo needs six trumps"
  de: "Ein Solo braucht sechs Trümpfe"
wenz-needs-two:
  en: "a game with only four trumps needs two of them"
  de: "Von nur vier Trümpfen brauchst du zwei"
call-the-shortest-suit:
  en: "you call your shortest suit"
  de: "Ruf deine kürzeste Farbe"
kontra-needs-high-trumps:
  en: "you double only with high trumps of your own"
  de: "Verdopple nur mit eigenen hohen Trümpfen"
pick-four-with-a-queen:
  en: "four trumps with {ober:a}, or any five, are worth a pick"
  de: "Mit vier Trümpfen samt {ober} oder mit fünf beliebigen nimmst du auf"
pick-needs-trumps:
  en: "three trumps without {ober:a} are too few to pick"
  de: "Drei Trümpfe ohne {ober} sind zu wenig zum Aufnehmen"

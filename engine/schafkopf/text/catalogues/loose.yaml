# What a review says of a bid or a Kontra that was too thin.

bid:
  en: "your bid was too bold"
  de: "deine Ansage war zu gewagt"
  american: {en: "your pick was too bold", de: "das Aufnehmen war zu gewagt"}
kontra:
  en: "your Kontra was too bold"
  de: "dein Kontra war zu gewagt"
  american: {en: "your crack was too bold", de: "dein Kontra war zu gewagt"}
lost:
  en: "{call}: with these cards you win about {chance:percent} of the time, and lose on average. This loss was not just bad luck."
  de: "{call}: Mit diesem Blatt gewinnst du in etwa {chance:percent} der Fälle und zahlst im Schnitt drauf. Das war nicht bloß Pech."
won:
  en: "{call}: with these cards you win about {chance:percent} of the time, and lose on average. This time you got away with it."
  de: "{call}: Mit diesem Blatt gewinnst du in etwa {chance:percent} der Fälle und zahlst im Schnitt drauf. Diesmal ist es gut gegangen."
ungraded:
  en: "The record has no auction, so what that cost is counted under the cards."
  de: "Die Ansagen fehlen im Protokoll, darum zählt das hier zu den Karten."
  american:
    en: "The record does not show the picking, so what that cost is counted under the cards."
    de: "Das Aufnehmen fehlt im Protokoll, darum zählt das hier zu den Karten."

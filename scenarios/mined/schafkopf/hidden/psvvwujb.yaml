version: 1
id: psvvwujb
game: schafkopf
kind: hidden
themes: [winning-low]
difficulty: medium
rating: 1260
question:
  ask: hidden-card
  contract: solo-G
  hands:
  - HA E9 E8 SK HO HU HZ H7
  - SZ GA SO GO S7 EO G7 G8
  - EU EZ S9 EK E7 GZ HK EA
  - H8 SU GU GK S8 G9 H9 SA
  declarer: 1
  play: HA GA HK H8 EO EU G9 HU GO GZ SU HO SO S9 GU H7 S7 EA
  proof:
    good: {S8: 67}
    poor: {SA: 6}
    lead: {rollouts: 9, solves: 48}
idea:
  en: >-
    Resi has played, so {S8} already makes the trick your side’s. She holds the last two trumps and one
    other card. If that is {SZ} or {SK}, you need {SA} to catch it, in a trick to which Sepp and Xaver
    can add their points.


    If you play {SA} now, it wins a trick that was yours anyway. Resi’s second {schellen:adj} card, if
    she has one, is then the highest.
  de: >-
    Resi hat schon gespielt, also gehört der Stich auch mit {S8:dat} deiner Partei. Sie hat die letzten
    zwei Trümpfe und eine weitere Karte. Ist das {SZ} oder {SK}, brauchst du {SA:acc} zum Fangen, und
    Sepp und Xaver können dann schmieren.


    Spielst du {SA:acc} jetzt, macht {SA:pron} einen Stich, der euch ohnehin gehört. Hat Resi eine zweite
    {schellen}-Karte, ist die dann die höchste.

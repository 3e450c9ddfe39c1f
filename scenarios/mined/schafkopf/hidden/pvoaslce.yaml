version: 1
id: pvoaslce
game: schafkopf
kind: hidden
themes: [taking-the-trick]
difficulty: hard
rating: 1530
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - EU H8 HZ HU GZ SZ H9 EO
  - E7 GA EK SO HK E8 G8 GK
  - S8 SU HA S9 GU SA G7 G9
  - SK HO S7 E9 EA H7 GO EZ
  declarer: 0
  play: EO HK SU H7 HU SO HA HO EA HZ EK GU G7
  nudge:
    en: >-
      The called suit has been led. Which card must fall, and what is that worth?
    de: >-
      Die gerufene Farbe ist angespielt. Welche Karte muss fallen, und was ist das wert?
  proof:
    good: {GO: 100}
    poor: {SK: 51, S7: 48, E9: 48, EZ: 41}
    lead: {rollouts: 12, solves: 14}
idea:
  en: >-
    Trump with {GO}. Xaver is seeking the called card, so he is very probably on your side. Then Sepp
    must follow suit and Resi must play {GA}. Your side has 46 points, and {GA} and your trump alone make
    it 60.


    If you throw off {S7}, {GA} very probably gets home. Your trump will still take a trick, but perhaps
    one with too few points.
  de: >-
    Stich mit {GO:dat}. Xaver sucht, gehört also sehr wahrscheinlich zu dir. Dann muss Sepp zugeben und
    Resi {GA:acc} spielen. Ihr habt 46 Augen, und allein mit {GA:dat} und deinem Trumpf sind es 60.


    Wirfst du {S7:acc} ab, geht {GA} sehr wahrscheinlich durch. Dein Trumpf macht zwar noch einen Stich,
    aber vielleicht einen mit zu wenigen Augen.

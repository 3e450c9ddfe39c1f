version: 1
id: pjy6jurf
game: schafkopf
kind: hidden
themes: [seeking]
difficulty: medium
rating: 1080
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - EZ EA G7 E8 HO S8 GO GA
  - H7 E9 S7 SU H8 EU HZ H9
  - SA HK S9 EK GU E7 G9 GK
  - HU SK G8 SO GZ HA SZ EO
  declarer: 1
  play: GO H7 HK HU HO H8 GU EO G8 GA HZ G9 EU E7 SO G7 SK S8 S7 SA
  proof:
    good: {EK: 10}
    poor: {S9: 0, GK: 0}
    lead: {rollouts: 6, solves: 6}
idea:
  en: >-
    Resi led trumps twice, so she is very probably Xaver’s partner. Then you and Sepp have 28 points and
    need 30 to get out of Schneider. Lead {EK}: Xaver called that suit, so he must follow. If Sepp is
    out of it and still has a trump, he can trump {EA}.


    {S9} will probably be trumped by Xaver. He may then draw Sepp’s trump before the called suit is ever
    led.
  de: >-
    Resi hat zweimal Trumpf ausgespielt, gehört also sehr wahrscheinlich zu Xaver. Dann hast du mit Sepp
    28 Augen, und mit 30 seid ihr aus dem Schneider. Spiel {EK:acc} aus: Xaver hat die Farbe gerufen und
    muss zugeben. Ist Sepp frei und hat noch einen Trumpf, kann er {EA:acc} stechen.


    Spielst du {S9:acc} aus, sticht wahrscheinlich Xaver. Dann zieht er vielleicht Sepps Trumpf, bevor
    die gerufene Farbe überhaupt gespielt wird.

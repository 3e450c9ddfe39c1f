version: 1
id: ppuacmwa
game: schafkopf
kind: open
themes: [letting-a-friend-trump]
difficulty: hard
rating: 1550
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - SU HZ EO H7 E9 EZ H9 GK
  - HU GU HO S9 G7 EU SK G9
  - GA EK G8 GZ S7 EA E8 HK
  - SA S8 E7 GO H8 SO SZ HA
  declarer: 0
  play: EO HU HK H8 H7 GU S7 HA G7 GA SO GK
  target: 61
  nudge:
    en: >-
      You and Resi hold the three highest trumps. How can each of them take a trick of its own?
    de: >-
      Du und Resi habt die drei höchsten Trümpfe. Wie macht jeder davon einen eigenen Stich?
  proof:
    lines:
    - GO H9 HO G8 S8 HZ S9 GZ EZ SK EK E7 E9 G9 EA SZ E8 SA SU EU
    - E7 EZ EU E8 G9 G8 GO E9 SA HZ S9 EA H9 HO EK SZ SK GZ S8 SU
    - E7 EZ EU E8 G9 G8 GO E9 SA HZ S9 EA H9 HO EK S8 SK GZ SZ SU
    - E7 EZ EU E8 G9 G8 GO E9 SZ HZ S9 EA H9 HO EK SA SK GZ S8 SU
    - E7 EZ EU E8 G9 G8 GO E9 SZ HZ S9 EA H9 HO EK S8 SK GZ SA SU
    - E7 EZ EU E8 G9 G8 GO E9 S8 HZ S9 EA H9 HO EK SA SK GZ SZ SU
    - E7 EZ EU E8 G9 G8 SA HZ H9 HO EK GO SZ SU S9 GZ E9 SK EA S8
    - E7 EZ EU E8 G9 G8 SZ HZ H9 HO EK GO SA SU S9 GZ E9 SK EA S8
    - E7 EZ EU E8 G9 G8 S8 E9 S9 GZ SZ HZ H9 HO EK GO SA SU SK EA
    - SA HZ S9 EA H9 EU E8 GO E7 EZ HO EK G9 GZ S8 E9 G8 SZ SU SK
    - SZ HZ S9 EA H9 EU E8 GO E7 EZ HO EK G9 GZ S8 E9 G8 SA SU SK
    - S8 HZ S9 EA H9 EU E8 GO E7 EZ HO EK G9 GZ SZ E9 G8 SA SU SK
idea:
  en: >-
    Lead {E7}, for Resi to trump. She can then lead {gras}, for you to trump. That way your side’s three
    high trumps can take three separate tricks, and you can put many points on the last of them.


    If you lead {SA}, Sepp can trump, for he is out of {schellen}. In the line below he then leads a trump,
    and {GO} and one of Resi’s trumps fall together. Your side gets only two tricks.
  de: >-
    Spiel {E7:acc} aus, damit Resi sticht. Sie kann dann {gras} bringen, damit du stichst. So können eure
    drei hohen Trümpfe drei eigene Stiche machen, und auf den letzten davon kannst du viele Augen schmieren.


    Spielst du {SA:acc} aus, kann Sepp stechen, denn er hat kein {schellen}. In der Folge unten spielt
    er dann Trumpf, und {GO} fällt mit einem von Resis Trümpfen zusammen. Deine Partei macht nur zwei
    Stiche.

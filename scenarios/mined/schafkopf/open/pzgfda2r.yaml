version: 1
id: pzgfda2r
game: schafkopf
kind: open
themes: [letting-a-friend-trump]
difficulty: easy
rating: 850
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - H7 SZ EK HO E9 EZ EU SK
  - HU S9 EO HK H8 S8 HZ G7
  - H9 SU G8 HA GK EA GO S7
  - SA G9 E8 GU GZ GA E7 SO
  declarer: 1
  play: E9 HZ EA E7 EO H9 GU H7 H8 HA SO HO EK HK SU E8 G8 GA EU G7
  target: 61
  nudge:
    en: >-
      Resi could trump a rich trick, if she were rid of one card. How can you help her?
    de: >-
      Resi könnte einen teuren Stich stechen, wenn sie eine Karte los wäre. Wie hilfst du ihr dabei?
  proof:
    lines:
    - EZ HU S7 G9 S8 GO SA SZ GK GZ SK S9
    - EZ HU S7 G9 S8 GO SA SK GK GZ SZ S9
    - SZ S8 S7 SA GZ SK HU GK S9 GO G9 EZ
    - SK S8 S7 SA GZ EZ HU GK S9 GO G9 SZ
idea:
  en: >-
    Lead {EZ}, so that Resi can throw {S7} and be out of {schellen}. Whether you win the trick or Sepp
    trumps it, the next lead has to be {schellen}. Resi can then trump, and if Xaver still has {SA}, he
    must play it. With your other {ten:bare}, that makes 24 points.


    Lead {SK} at once, and Resi still has to follow suit. Xaver gets his {ace:bare} home.
  de: >-
    Spiel {EZ:acc} aus, damit Resi {S7:acc} abwerfen kann und in {schellen} frei wird. Ob du den Stich
    machst oder Sepp sticht: Danach muss {schellen} kommen. Dann kann Resi stechen, und hat Xaver noch
    {SA:acc}, muss er {SA:pron,acc} zugeben. Schmierst du noch {ten:a,acc}, sind das 24 Augen.


    Bringst du gleich {SK:acc}, muss Resi noch zugeben, und Xaver bringt {ace:the,acc} heim.

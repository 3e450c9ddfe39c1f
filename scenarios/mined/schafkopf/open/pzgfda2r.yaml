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
    Lead {EZ}, so that Resi can throw {S7} and be out of {schellen}. If Sepp lets your card win, that
    is enough. If he trumps, he has only {schellen} left to lead. Resi then trumps, Xaver must follow
    with {SA}, and you can add your other {ten:bare}: 24 points.


    Lead {SK} at once, and Resi still has to follow suit. Xaver gets his {ace:bare} home.
  de: >-
    Spiel {EZ:acc} aus, damit Resi {S7:acc} abwerfen kann und in {schellen} frei wird. Lässt Sepp dir
    den Stich, reicht euch das. Sticht er, kann er nur noch {schellen} ausspielen. Dann sticht Resi, Xaver
    muss {SA:acc} zugeben, und du kannst noch {ten:a,acc} schmieren: 24 Augen.


    Bringst du gleich {SK:acc}, muss Resi noch zugeben, und Xaver bringt {ace:the,acc} heim.

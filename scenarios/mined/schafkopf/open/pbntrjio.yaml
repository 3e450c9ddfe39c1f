version: 1
id: pbntrjio
game: schafkopf
kind: open
themes: [drawing-trumps]
difficulty: medium
rating: 1240
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - GU GZ S9 SZ G8 GA SU EZ
  - E7 SO EU HZ E9 HO HA G9
  - S7 S8 EA H9 SK GK H8 G7
  - H7 SA GO EK HU HK EO E8
  declarer: 1
  kontras: [3]
  play: GU EU H8 H7 SO H9 GO SU EO G8 HZ EA SA S9 HA S7
  target: 61
  proof:
    lines:
    - HO G7 HU GZ E9 S8 E8 EZ SZ E7 SK HK EK GA G9 GK
    - HO G7 HU GZ E7 S8 E8 EZ SZ E9 SK HK EK GA G9 GK
    - HO G7 HU GZ G9 GK HK GA E8 EZ E7 S8 SZ E9 SK EK
    - E9 G7 E8 EZ SZ E7 SK HK EK GZ HO S8 G9 GK HU GA
    - E7 G7 E8 EZ SZ E9 SK HK EK GZ HO S8 G9 GK HU GA
    - G9 GK HK GA E8 EZ E7 G7 SZ E9 SK HU EK GZ HO S8
idea:
  en: >-
    Lead {HO}, which draws one of Resi’s two trumps. Then you can lead {gras}: if Resi trumps {GA}, it
    costs her last trump. She then has only {eichel} left, and Xaver can take the last two tricks.


    After {E7}, Xaver wins with {EZ}, but Resi keeps both trumps. She can use one on {SZ} and still have
    the other for {GA}.
  de: >-
    Spiel {HO:acc} aus und zieh Resi einen ihrer zwei Trümpfe. Dann kannst du {gras} bringen: Sticht Resi
    {GA:acc}, kostet sie das ihren letzten Trumpf. Danach hat sie nur noch {eichel}, und Xaver kann die
    letzten zwei Stiche machen.


    Nach {E7:dat} macht Xaver den Stich mit {EZ:dat}, aber Resi behält beide Trümpfe. Mit einem kann sie
    {SZ:acc} stechen und hat dann noch den anderen für {GA:acc}.

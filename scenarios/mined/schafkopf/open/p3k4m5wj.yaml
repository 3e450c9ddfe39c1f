version: 1
id: p3k4m5wj
game: schafkopf
kind: open
themes: [cashing]
difficulty: medium
rating: 1110
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - HK E9 S9 SA EU E8 SO G9
  - GU G8 G7 HA SZ HU HO SU
  - H7 EK GA SK HZ S7 GO EA
  - H9 E7 GK EO GZ EZ S8 H8
  declarer: 1
  play: SO SU HZ EO S8 SA SZ S7 EU HU H7 H8 HK GU GO H9
  target: 61
  nudge:
    en: >-
      Which suit must Xaver follow, and how do you get your points past his trumps?
    de: >-
      Welche Farbe muss Xaver zugeben, und wie bringst du eure Augen an seinen Trümpfen vorbei?
  proof:
    lines:
    - EA E7 E8 HA G7 GA GZ G9 EK EZ E9 HO G8 SK GK S9
    - EK EZ E8 HA G7 GA GZ G9 EA E7 E9 HO G8 SK GK S9
    - GA GZ G9 G7 EA EZ E8 HA G8 EK GK E9 E7 S9 HO SK
    - GA GZ G9 G7 EK EZ E8 G8 E7 E9 HA EA HO SK GK S9
    - GA GZ G9 G7 SK EZ S9 G8 EA E7 E8 HA HO EK GK E9
    - SK EZ S9 HA G7 GA GZ G9 EA E7 E8 HO G8 EK GK E9
idea:
  en: >-
    Xaver’s trumps will take two tricks, so your two must be rich. Lead {GA}: he has to follow, and Sepp
    can add {GZ}. Then you can lead {EK}. If Xaver trumps, {EA} can go on Sepp’s {GK:bare} later; if not,
    Sepp wins with {EZ}.


    Led first, {EA} is simply trumped. If you start with {EK}, Xaver can trump and put you back on lead
    with {gras}, and {EA} never gets home.
  de: >-
    Xavers Trümpfe machen zwei Stiche, also müssen eure zwei viel bringen. Spiel {GA:acc} aus: Er muss
    zugeben, und Sepp kann {GZ:acc} schmieren. Dann kannst du {EK:acc} bringen. Sticht Xaver, kannst du
    später {EA:acc} auf {GK:acc} schmieren; sonst macht Sepp den Stich mit {EZ:dat}.


    Spielst du {EA:acc} gleich aus, sticht Xaver. Fängst du mit {EK:dat} an, kann er stechen und dich
    mit {gras} wieder ans Spiel bringen. {EA:acc} bringst du dann nicht mehr heim.

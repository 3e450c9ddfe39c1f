version: 1
id: pdrxnpc6
game: schafkopf
kind: open
themes: [which-lead]
difficulty: medium
rating: 1110
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - HO EK H9 G7 HA G9 S8 HK
  - HZ E9 S9 GU H7 HU EA EO
  - S7 SO SU SK E7 SA GA SZ
  - EU H8 GO E8 G8 GZ GK EZ
  declarer: 1
  play: S8 S9 SA H8 G8 G7 HZ GA EO SU EU H9 HU SO GO HA
  target: 61
  nudge:
    en: >-
      Which suit could Sepp trump in its second round, and what should you have left then?
    de: >-
      Welche Farbe könnte Sepp in der zweiten Runde stechen, und was solltest du dann noch haben?
  proof:
    lines:
    - EZ EK EA E7 E9 SZ E8 HK G9 GU SK GK H7 S7 GZ HO
    - E8 EK EA E7 E9 S7 EZ HK G9 GU SZ GZ H7 SK GK HO
    - E8 EK EA E7 E9 S7 EZ HK G9 GU SZ GK H7 SK GZ HO
    - GZ G9 GU SZ H7 E7 EZ HK EK EA SK E8 E9 S7 GK HO
    - GK G9 GU SZ H7 E7 EZ HK EK EA SK E8 E9 S7 GZ HO
idea:
  en: >-
    Lead {E8}. Resi needs {EA} to beat Sepp’s {EK:bare}, and Sepp is then out of {eichel}. If she leads
    {E9}, he can trump it, and you can bring {EZ} home on his trick.


    Lead {EZ}, and Resi can simply take it with {EA}. {GZ} is no better: Resi is out of {gras} and can
    trump it.
  de: >-
    Spiel {E8:acc} aus. Über Sepps {EK:bare} kommt Resi nur mit {EA:dat}, und Sepp ist danach in {eichel}
    frei. Bringt Resi {E9:acc}, kann er stechen, und du bringst {EZ:acc} in seinem Stich heim.


    Spielst du {EZ:acc} aus, kann Resi einfach mit {EA:dat} drübergehen. {GZ} ist nicht besser: Resi ist
    in {gras} frei und kann stechen.

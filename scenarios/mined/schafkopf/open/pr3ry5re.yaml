version: 1
id: pr3ry5re
game: schafkopf
kind: open
themes: [which-trump]
difficulty: medium
rating: 1310
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - EO SA E9 H8 E7 SO EA HZ
  - SZ EK HU EZ GA G8 HA HO
  - E8 S8 SK S9 G9 SU GK GZ
  - H9 EU HK S7 G7 GU GO H7
  declarer: 3
  kontras: [0]
  play: SA SZ S8 S7 EA EZ E8 HK GU HZ HO SU
  target: 61
  nudge:
    en: >-
      Xaver is waiting to trump the called suit. Which trick can he not afford to leave you?
    de: >-
      Xaver wartet darauf, die gerufene Farbe zu stechen. Welchen Stich kann er dir nicht einfach lassen?
  proof:
    lines:
    - HU S9 H7 H8 HA SK H9 SO E7 EK G9 EU G7 EO GA GZ E9 G8 GK GO
    - HA SK H7 SO E7 EK S9 G7 HU GZ EU EO E9 G8 G9 H9 GO H8 GA GK
    - HA SK H7 SO E7 EK S9 G7 GA GZ H9 EO E9 G8 G9 EU GO H8 HU GK
    - EK S9 G7 E7 HU G9 EU H8 H7 SO HA GZ E9 G8 GK GO H9 EO GA SK
    - EK S9 G7 E7 HA SK H7 SO E9 G8 G9 EU GO H8 HU GK H9 EO GA GZ
    - EK S9 G7 E7 GA GK H9 E9 EU SO HU GZ EO HA SK H7 H8 G8 G9 GO
    - GA GK G7 H8 E7 EK G9 EU H7 SO HU GZ EO HA SK H9 E9 G8 S9 GO
idea:
  en: >-
    Xaver is out of {gras} and waits to trump {GA}. Lead {HA}: he must leave you its 11 points or spend
    a high trump. His other high trump can then be drawn. {EK} works too: it takes the trick, and Resi
    can throw her last {gras:adj} card.


    {HU} is worth so little that Xaver can stay under. In the line below he keeps both {ober:pl} and trumps
    {GA} later.
  de: >-
    Xaver ist in {gras} frei und will {GA:acc} stechen. Spiel {HA:acc} aus: Er muss dir die 11 Augen lassen
    oder einen hohen Trumpf hergeben. Den zweiten könnt ihr ihm dann ziehen. Auch {EK} reicht: Der Stich
    gehört dir, und Resi kann ihr letztes {gras} abwerfen.


    {HU} bringt so wenig, dass Xaver darunter bleiben kann. In der Folge unten behält er beide {ober:pl}
    und sticht später {GA:acc}.

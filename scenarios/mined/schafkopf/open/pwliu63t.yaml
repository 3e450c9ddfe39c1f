version: 1
id: pwliu63t
game: schafkopf
kind: open
themes: [going-high]
difficulty: medium
rating: 1200
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - HZ G9 H7 GK E7 SU EA EK
  - S7 GA E9 GZ GO H9 GU S9
  - EZ SK EU SA HO HU G8 S8
  - HA H8 SZ HK G7 E8 EO SO
  declarer: 3
  play: EA E9 EZ E8 E7 S7 G8 HA EO H7 H9 HU H8 HZ
  target: 61
  proof:
    lines:
    - GO EU GU HO HK SU SA SZ G9 S9 S8 G7 EK GZ SK SO GK GA
    - GO EU GA HO G7 G9 SA SZ SU S9 EK GU SK SO HK GK GZ S8
    - GO EU GZ HO G7 G9 SA SZ SU S9 EK GU SK SO HK GK GA S8
    - GO EU S9 SA SZ SU G9 GA HO G7 S8 HK EK GU GZ SK SO GK
    - GO EU S9 SA SZ SU G9 GA HO G7 S8 HK EK GZ SO GK GU SK
    - GO EU S9 SA SZ SU G9 GZ S8 G7 GA SK HK GK SO EK GU HO
    - GU HO EU SO SU GO GA S8 G7 GK S9 SA SZ G9 SK HK EK GZ

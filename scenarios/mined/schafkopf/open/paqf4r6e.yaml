version: 1
id: paqf4r6e
game: schafkopf
kind: open
themes: [overtaking-a-friend]
difficulty: medium
rating: 1360
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - GO S9 EA E8 G7 HK SZ SO
  - H9 SA H7 HO G8 H8 SU GK
  - GA SK G9 S8 E7 S7 EU EK
  - HU E9 EZ HA HZ GZ EO GU
  declarer: 1
  kontras: [3]
  play: G7 G8 GA GZ EU HZ SO HO H7 G9 HA HK E9
  target: 61
  proof:
    lines:
    - EA SU EK H8 E7 HU GO E8 H9 SK EZ SA S7 GU SZ EO S9 GK S8
    - EA SU EK H8 E7 HU GO SZ SA SK GU EO E8 H9 S7 EZ S9 GK S8
    - EA SU EK H8 E7 HU GO S9 SA SK GU EO SZ H9 S7 EZ E8 GK S8
    - E8 SA EK E7 EZ EA SU H8 S7 HU GO SZ H9 SK GU EO S9 GK S8

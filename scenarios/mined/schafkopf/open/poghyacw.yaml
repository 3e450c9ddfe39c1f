version: 1
id: poghyacw
game: schafkopf
kind: open
themes: [going-high]
difficulty: medium
rating: 1100
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - SU GK HO H7 GA E7 E9 GU
  - SZ S9 EK GZ H8 G7 HU SO
  - SK HZ S8 EA EZ HK G9 SA
  - S7 EO GO H9 G8 HA E8 EU
  declarer: 0
  kontras: [3]
  play: SU H8 HK EU E8 E7 EK EA HZ GO H7 HU EO GU SO G9 G8
  target: 61
  proof:
    lines:
    - GA G7 EZ HO S9 S8 H9 E9 GZ SK S7 GK SZ SA HA
    - GA G7 EZ E9 SZ S8 HA H9 HO S9 SA GK GZ SK S7
    - GA G7 EZ GK GZ S8 S7 S9 SA HA HO E9 SZ SK H9
    - GA G7 EZ GK GZ S8 S7 S9 SA HA E9 H9 HO SZ SK
    - GK GZ S8 G7 SK S7 GA E9 SZ EZ HA H9 HO S9 SA

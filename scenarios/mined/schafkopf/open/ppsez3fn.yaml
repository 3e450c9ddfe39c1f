version: 1
id: ppsez3fn
game: schafkopf
kind: open
themes: [cashing]
difficulty: hard
rating: 1420
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - GK HZ E8 H7 G7 S7 EU S8
  - G8 SA GO E9 H9 EZ GU SU
  - S9 G9 SO HO HK EK EA H8
  - HU SK E7 GA HA SZ GZ EO
  declarer: 1
  play: G7 G8 G9 GA EO H7 H9 H8 HU HZ GO HK
  target: 61
  proof:
    lines:
    - GU SO HA EU HO E7 GK SU S9 SZ S7 SA E9 EK SK E8 EA GZ S8 EZ
    - SU SO HA EU HO E7 GK GU S9 SZ S7 SA E9 EK SK E8 EA GZ S8 EZ
    - EZ EA E7 E8 EK GZ EU E9 GK SU S9 HA SA SO SK S7 HO SZ S8 GU
    - E9 EA E7 E8 EK GZ EU EZ GK SU S9 HA SA SO SK S7 HO SZ S8 GU
    - SA S9 SZ S7 GU SO HA EU EK E7 E8 EZ E9 EA SK GK HO GZ S8 SU
    - SA S9 SZ S7 GU SO HA EU EK E7 E8 E9 HO SK GK SU EA GZ S8 EZ
    - SA S9 SZ S7 SU SO HA EU EK E7 E8 EZ E9 EA SK GK HO GZ S8 GU
    - SA S9 SZ S7 SU SO HA EU EK E7 E8 E9 HO SK GK GU EA GZ S8 EZ
    - SA S9 SZ S7 EZ EA E7 E8 EK SK GK E9 HO HA EU SU SO GZ S8 GU
    - SA S9 SZ S7 E9 EA E7 E8 EK SK EU EZ S8 SU SO GZ HO HA GK GU

version: 1
id: p2utxhpm
game: schafkopf
kind: open
themes: [trump-in-defence]
difficulty: easy
rating: 930
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - SA SK EK HA E9 SU EO HU
  - HO GO S9 G7 EU E7 E8 GZ
  - G8 H8 H9 GK H7 EZ SO HZ
  - S8 HK GU SZ EA G9 S7 GA
  declarer: 0
  play: EO EU H7 HK SU HO HZ GU E7 EZ EA EK GA SA G7 G8 SZ SK S9 H8
  target: 61
  proof:
    lines:
    - SO G9 HU GO GZ GK S7 HA E9 E8 H9 S8
    - H9 G9 HU GO E8 SO S7 E9 GK S8 HA GZ
    - H9 G9 HU GO E8 GK S7 E9 HA GZ SO S8
    - GK G9 HA GZ E9 E8 H9 S7 SO S8 HU GO

version: 1
id: pgkwpohk
game: schafkopf
kind: open
themes: [trump-in-defence]
difficulty: easy
rating: 800
question:
  ask: open-ending
  contract: solo-S
  hands:
  - GU E8 HZ GK G7 H9 G9 EZ
  - SZ HU SO S8 HK GZ E7 SU
  - SK H7 S7 HO EU GO EO HA
  - GA G8 SA EK EA H8 S9 E9
  declarer: 2
  play: G7 GZ SK G8 EO S9 GU S8 GO SA G9 SU HO H8 H9 HU S7 GA HZ SZ
  target: 61
  proof:
    lines:
    - SO EU EA EZ E7 H7 EK E8 E9 GK HK HA
    - SO EU EA EZ HK HA E9 E8 H7 EK GK E7
    - E7 EU E9 E8 HA EK GK HK H7 EA EZ SO
    - HK HA E9 E8 H7 EK GK E7 EU EA EZ SO

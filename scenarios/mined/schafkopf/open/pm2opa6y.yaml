version: 1
id: pm2opa6y
game: schafkopf
kind: open
themes: [letting-a-friend-trump]
difficulty: medium
rating: 1370
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - EA SZ GA HO EU H9 GZ SK
  - GU EK H8 SA E9 S9 E7 HU
  - HZ G9 GO S7 G7 S8 SO HA
  - EO SU E8 H7 GK EZ HK G8
  declarer: 3
  play: HO H8 GO H7 G7 G8 GA HU E7 HZ E8 EA
  target: 61
  proof:
    lines:
    - SO EO H9 GU HK EU E9 HA GZ S9 G9 GK SK SA S7 SU EZ SZ EK S8
    - HA HK EU GU H9 E9 SO EO EZ SZ EK G9 GK GZ S9 S7 SK SA S8 SU
    - G9 GK GZ GU EK SO EZ H9 S7 HK SZ S9 EO EU E9 HA SU SK SA S8
    - G9 GK GZ GU EK HA EZ EU H9 E9 SO EO SU SZ S9 S7 HK SK SA S8
    - G9 GK GZ GU EK S8 EZ H9 EU E9 SO EO SU SZ S9 HA HK SK SA S7
    - G9 GK GZ GU EK S7 EZ H9 EU E9 SO EO SU SZ S9 HA HK SK SA S8
    - S8 HK SZ S9 EO EU GU HA GK GZ E9 G9 SK SA S7 SU EZ H9 EK SO
    - S7 HK SZ S9 EO EU GU HA GK GZ E9 G9 SK SA S8 SU EZ H9 EK SO

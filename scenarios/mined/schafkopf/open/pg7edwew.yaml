version: 1
id: pg7edwew
game: schafkopf
kind: open
themes: [trump-in-defence]
difficulty: easy
rating: 930
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - EO HU G9 SO EU SA E9 SZ
  - GK E7 G8 HO EK S7 GZ SK
  - E8 G7 HA GO GU HK GA H7
  - H9 EA EZ H8 S9 S8 SU HZ
  declarer: 0
  kontras: [2]
  play: EO HO H7 HZ SO S7 GO H8 E8 EA E9 E7 SU EU G8 HK SA SK HA S8
  target: 61
  proof:
    lines:
    - GU H9 HU GZ GA S9 G9 GK G7 EZ SZ EK
    - GU H9 HU GZ G7 S9 G9 GK EK GA EZ SZ
    - GA H9 G9 GK S9 SZ EK G7 HU GZ GU EZ
    - G7 H9 G9 GK S9 SZ EK GA HU GZ GU EZ

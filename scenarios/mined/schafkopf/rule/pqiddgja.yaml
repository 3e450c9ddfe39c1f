version: 1
id: pqiddgja
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 580
question:
  ask: who-takes-it
  contract: wenz
  hands:
  - H8 HU GU EU SU HZ HO H7
  - S7 E8 EA SA GO E7 EK G7
  - SK G8 H9 G9 S9 EO GA EZ
  - HA E9 S8 SO GK GZ SZ HK
  declarer: 0
  play: H7 SA H9 HA SZ SU S7 S9 HZ G7 G8 HK
  seat: 1
  traps: [king-above-ten]

version: 1
id: povsx6c4
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 580
question:
  ask: who-takes-it
  contract: sauspiel-G
  hands:
  - EK EU GZ SZ HU HO EZ HA
  - S9 SA G9 S7 H8 G7 HK G8
  - S8 EA SU HZ GA H7 E9 H9
  - GK E8 GO EO SO SK E7 GU
  declarer: 3
  play: GZ G7 GA GK SU GO HU H8
  seat: 0
  traps: [unter-above-ober]

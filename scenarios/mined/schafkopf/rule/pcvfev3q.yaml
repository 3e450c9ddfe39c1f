version: 1
id: pcvfev3q
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1270
question:
  ask: runners
  contract: sauspiel-G
  hand: HA EK G8 SO E9 EU HK EO
  partner: HO SU SZ GA E7 GK GO H8
  traps: [runners-stop-after-the-ober]
origin:
  hands:
  - H7 E8 G9 S8 EZ EA GU S9
  - HA EK G8 SO E9 EU HK EO
  - SK SA GZ G7 H9 S7 HU HZ
  - HO SU SZ GA E7 GK GO H8
  declarer: 1
  play: G9 G8 G7 GA GO H7 HA H9 HO GU HK HU SU S8 EU HZ EO S7 H8 S9 E9 SK E7 EA EZ EK SA GK E8 SO GZ SZ

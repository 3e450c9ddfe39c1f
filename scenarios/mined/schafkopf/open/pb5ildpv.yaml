version: 1
id: pb5ildpv
game: schafkopf
kind: open
themes: [winning-low]
difficulty: medium
rating: 1050
question:
  ask: open-ending
  contract: solo-H
  hands:
  - EZ H7 HA E8 GO EO SU H8
  - E9 H9 SO GK HK SK GA S8
  - SA HO E7 G9 G8 HZ HU SZ
  - S9 GZ EU G7 EK EA GU S7
  declarer: 0
  play: EO H9 HU GU GO HK HZ EU H7 SO HO GZ SA S7 HA S8 E8 E9 E7
  target: 61
  proof:
    lines:
    - EA S9 H8 SK SZ EZ GK G8 EK SU GA G9 G7
    - EK EA EZ GA SZ S9 H8 SK G8 SU GK G9 G7
    - EK G7 EZ GA G8 GK G9 S9 H8 SU SK SZ EA
    - EK S9 EZ SK SZ G8 G7 H8 GK SU GA G9 EA

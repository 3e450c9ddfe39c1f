version: 1
id: pl3hfjny
game: schafkopf
kind: open
themes: [keeping-trumps]
difficulty: medium
rating: 1210
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - EA SA S8 HK E8 G7 S9 GU
  - EK HZ EO SZ SK HA G8 HU
  - GO GK EZ H7 G9 H8 SU GZ
  - H9 GA SO EU S7 E9 E7 HO
  declarer: 3
  play: GU HU H7 H9 HK EO H8 EU SK SU S7 SA G9 GA G7 G8
  target: 61
  proof:
    lines:
    - HO S8 HZ GO GK E7 S9 SZ GZ SO EA EK E9 E8 HA EZ
    - SO S8 HA GO GK E7 S9 SZ GZ HO EA EK E9 E8 HZ EZ
    - E9 EA EK EZ S8 SZ GK HO E7 E8 HA GZ HZ GO SO S9
    - E9 EA EK EZ S8 SZ GK SO E7 E8 HA GZ HZ GO HO S9
    - E9 EA EK EZ S8 SZ GK E7 HA GO SO E8 GZ HO S9 HZ
    - E7 EA EK EZ S8 SZ GK HO E9 E8 HA GZ HZ GO SO S9
    - E7 EA EK EZ S8 SZ GK SO E9 E8 HA GZ HZ GO HO S9
    - E7 EA EK EZ S8 SZ GK E9 HA GO SO E8 GZ HO S9 HZ

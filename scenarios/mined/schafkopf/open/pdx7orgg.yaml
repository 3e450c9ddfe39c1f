version: 1
id: pdx7orgg
game: schafkopf
kind: open
themes: [escaping-schneider, what-to-keep]
difficulty: medium
rating: 1080
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - G9 H9 HO S7 GO HU GA EK
  - HZ GZ SZ SK SA H8 EZ HK
  - HA G8 EO EU H7 E7 EA E8
  - S9 E9 GK G7 S8 SU SO GU
  declarer: 0
  play: GO H8 HA SU HU HK H7 GU E9 EK EZ EA EO SO H9 HZ EU
  target: 91
  proof:
    lines:
    - GK HO SK GA GZ G8 G7 G9 SZ E7 S8 S7 SA E8 S9
    - G7 HO SK GA GZ G8 GK G9 SZ E7 S8 S7 SA E8 S9
    - S9 HO SK GA GZ G8 GK G9 SZ E7 G7 S7 SA E8 S8
    - S9 HO SK GA GZ G8 G7 G9 SZ E7 GK S8 S7 SA E8
    - S8 HO SK GA GZ G8 GK G9 SZ E7 G7 S7 SA E8 S9
    - S8 HO SK GA GZ G8 G7 G9 SZ E7 GK S9 S7 SA E8

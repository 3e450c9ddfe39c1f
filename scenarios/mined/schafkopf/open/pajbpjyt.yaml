version: 1
id: pajbpjyt
game: schafkopf
kind: open
themes: [escaping-schneider, ducking]
difficulty: easy
rating: 800
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - GU E8 S9 SO G9 HA HZ S7
  - HK EU G8 GA HU EZ SK E7
  - H7 GZ SZ EA GK G7 EO SU
  - SA S8 H8 HO GO E9 H9 EK
  declarer: 3
  play: E8 E7 EA EK EO H8 GU HK SU HO HZ HU GO HA EU H7 SA S7 SK SZ E9
  target: 91
  proof:
    lines:
    - SO EZ G7 S9 GA GK S8 G9 G8 GZ H9
    - G9 EZ G7 GA GZ H9 SO S9 G8 GK S8
    - G9 EZ G7 GA GZ H9 S9 S8 SO G8 GK
    - S9 EZ G7 G8 GZ H9 G9 S8 SO GA GK

version: 1
id: pypenddr
game: schafkopf
kind: open
themes: [which-lead]
difficulty: hard
rating: 1500
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - S8 GA SU HK E9 H8 GK EU
  - G7 GO H9 S9 EO SO E8 EK
  - H7 G9 EA GU GZ S7 HO HU
  - E7 G8 SK HA SZ EZ HZ SA
  declarer: 1
  play: EU H9 H7 HZ SU GO HU HA EO GU G8 HK
  target: 61
  proof:
    lines:
    - SO HO SA H8 EA E7 E9 E8 S7 SZ S8 S9 EZ GK EK GZ SK GA G7 G9
    - EK EA EZ E9 HO E7 H8 SO S7 SA S8 S9 SZ GK G7 GZ SK GA E8 G9
    - E8 EA EZ E9 HO E7 H8 SO S7 SA S8 S9 SZ GK G7 GZ SK GA EK G9
    - G7 G9 E7 GA GK SO GZ SK E8 EA EZ E9 HO SA H8 S9 S7 SZ S8 EK
    - G7 G9 E7 GA GK EK GZ EZ EA SK E9 E8 S7 SZ S8 S9 SA H8 SO HO
    - G7 G9 E7 GA GK E8 GZ EZ EA SK E9 EK S7 SZ S8 S9 SA H8 SO HO
    - G7 G9 E7 GA GK S9 GZ EZ EA SZ E9 E8 HO SA H8 SO S7 SK S8 EK
    - S9 S7 SZ S8 EZ E9 E8 EA HO SA H8 SO G9 E7 GA G7 GK EK GZ SK

version: 1
id: pgsqmify
game: schafkopf
kind: open
themes: [letting-a-friend-trump]
difficulty: hard
rating: 1470
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - HO GK EZ H9 EA HU S7 SO
  - SA G9 HK G8 SU GZ H8 HZ
  - H7 GU EU GA SK E7 E8 HA
  - GO EK G7 E9 S8 S9 SZ EO
  declarer: 0
  play: HU HZ H7 GO G7 GK G8 GA EU EO H9 HK
  target: 61
  proof:
    lines:
    - EK EZ SU E7 SA SK SZ S7 G9 E8 E9 SO HO H8 HA S8 EA GZ GU S9
    - EK EZ SU E7 SA SK S9 S7 G9 E8 E9 SO HO H8 HA S8 EA GZ GU SZ
    - EK EZ SU E7 SA SK S8 S7 G9 E8 E9 SO HO H8 HA S9 EA GZ GU SZ
    - E9 EZ SU E7 SA SK SZ S7 G9 E8 S8 SO EA H8 HA EK GU S9 HO GZ
    - E9 EZ SU E7 SA SK S9 S7 G9 E8 S8 SO EA H8 HA EK GU SZ HO GZ
    - E9 EZ SU E7 SA SK S8 S7 G9 E8 S9 SO EA H8 HA EK GU SZ HO GZ
    - SZ S7 SA SK G9 HA S8 EA GU S9 SO H8 HO SU E7 E9 EZ GZ E8 EK
    - S9 S7 SA SK G9 HA S8 EA GU E9 SO H8 HO SU E7 EK EZ GZ E8 SZ
    - S8 S7 SA SK G9 HA E9 EA GU S9 SO H8 HO SU E7 EK EZ GZ E8 SZ

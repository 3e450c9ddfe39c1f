version: 1
id: pwfk6zq3
game: schafkopf
kind: open
themes: [escaping-schneider, trump-in-defence]
difficulty: medium
rating: 1190
question:
  ask: open-ending
  contract: solo-H
  hands:
  - GA GK SK EZ HU SA S9 G8
  - EU HA E7 SZ EA HZ E8 HO
  - GO HK S8 H8 EO GU SU SO
  - H7 EK S7 H9 G9 E9 GZ G7
  declarer: 2
  play: GA SZ HK G7 EO H7 HU EU GO H9 G8 HZ SO S7 S9 HO
  target: 91
  proof:
    lines:
    - HA SU E9 GK S8 GZ SA EA EZ E7 H8 EK GU G9 SK E8
    - HA SU E9 GK S8 GZ SA E8 SK E7 H8 G9 GU EK EZ EA
    - HA SU E9 GK S8 GZ SA E7 SK E8 H8 G9 GU EK EZ EA
    - EA H8 E9 EZ GU G9 GK HA S8 GZ SA E7 SK E8 SU EK
    - E8 S8 EK EZ SK E7 H8 E9 GU G9 GK HA SU GZ SA EA
    - E7 S8 EK EZ SK E8 H8 E9 GU G9 GK HA SU GZ SA EA

version: 1
id: pq7s7bl7
game: schafkopf
kind: open
themes: [winning-low]
difficulty: medium
rating: 1380
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - GU E9 HO G8 HU GZ EA HZ
  - EU EZ S7 E7 GK HA GA HK
  - S8 SA H8 SO G9 EO S9 G7
  - EK H9 H7 SZ SU E8 SK GO
  declarer: 0
  play: HU EU H8 H7 HK EO H9 GU G7 SU G8 GA E8
  target: 61
  proof:
    lines:
    - EA E7 SO S8 SZ HZ S7 GZ GK G9 SK E9 EZ S9 EK HA SA GO HO
    - E9 E7 SO S8 SZ HO S7 EA EZ G9 EK GZ GK S9 SK HZ HA SA GO
    - E9 E7 SO S8 SZ HZ S7 HO HA G9 GO SK GZ GK SA S9 EK EA EZ
    - E9 E7 SO S8 SZ HZ S7 EA EZ G9 EK HO HA SA GO SK GZ GK S9
    - E9 E7 SO S8 SZ HZ S7 EA EZ G9 EK GZ GK SA GO SK HO HA S9
    - E9 E7 SO S8 SZ HZ S7 GZ GK G9 EK EA EZ SA GO SK HO HA S9
    - E9 E7 SO S8 SZ EA S7 EK GZ EZ G9 HA SA GO HO SK HZ GK S9
    - E9 E7 SO S8 SZ GZ S7 EK EA EZ G9 HO HA SA GO SK HZ GK S9

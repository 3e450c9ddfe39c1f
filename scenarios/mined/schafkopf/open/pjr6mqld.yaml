version: 1
id: pjr6mqld
game: schafkopf
kind: open
themes: [escaping-schneider, which-lead]
difficulty: medium
rating: 1130
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - HU SO G8 HZ SU EZ G9 H8
  - HO E9 GK GU GA E7 GZ SK
  - HA E8 S9 S7 SA EU EO EK
  - G7 SZ HK EA GO H9 H7 S8
  declarer: 0
  play: SU GU HA GO HK H8 HO EU E7 E8 EA EZ H9 HU E9 EO
  target: 91
  proof:
    lines:
    - EK G7 HZ SK G8 GA S7 S8 GZ S9 H7 G9 SZ SO GK SA
    - SA S8 HZ SK G8 GA EK G7 GZ S7 H7 G9 SZ SO GK S9
    - S9 SZ G8 SK H7 HZ GK EK G9 GA SA G7 GZ S7 S8 SO
    - S9 SZ G8 SK H7 HZ GK EK G9 GA S7 G7 GZ SA S8 SO
    - S9 SZ G8 SK H7 HZ GK SA G9 GA EK G7 GZ S7 S8 SO
    - S9 SZ G8 SK H7 HZ GK S7 G9 GA EK G7 GZ SA S8 SO
    - S9 SZ G8 SK H7 HZ GK S7 G9 GA SA G7 GZ EK S8 SO
    - S7 SZ G8 SK H7 HZ GK EK G9 GA SA G7 GZ S9 S8 SO
    - S7 SZ G8 SK H7 HZ GK EK G9 GA S9 G7 GZ SA S8 SO
    - S7 SZ G8 SK H7 HZ GK SA G9 GA EK G7 GZ S9 S8 SO
    - S7 SZ G8 SK H7 HZ GK S9 G9 GA EK G7 GZ SA S8 SO
    - S7 SZ G8 SK H7 HZ GK S9 G9 GA SA G7 GZ EK S8 SO

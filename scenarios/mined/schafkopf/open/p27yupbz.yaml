version: 1
id: p27yupbz
game: schafkopf
kind: open
themes: [escaping-schneider, ducking]
difficulty: easy
rating: 930
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - SO EO HZ SZ SU EA EU S8
  - EZ S7 HK H9 SK G8 GO HO
  - H7 G9 SA E8 GZ EK GU E7
  - GK H8 G7 GA E9 S9 HA HU
  declarer: 0
  play: EO H9 H7 H8 SU HK GU HA E7 E9 EA EZ EU HO E8 HU S7 SA S9 SZ EK G7 S8
  target: 91
  proof:
    lines:
    - GO G8 GZ GA HZ SO SK G9 GK
    - G8 G9 GK HZ GO SK GZ GA SO
    - G8 G9 GK HZ SK SO GO GZ GA
    - SK GZ GK HZ G8 SO GO G9 GA

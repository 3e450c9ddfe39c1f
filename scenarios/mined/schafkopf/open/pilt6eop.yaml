version: 1
id: pilt6eop
game: schafkopf
kind: open
themes: [letting-a-friend-trump]
difficulty: easy
rating: 850
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - HU S7 SO E9 GU E7 SZ E8
  - H7 H9 EK G9 HA H8 GO GA
  - S9 EO HO SA EZ GK GZ HZ
  - SU EA G8 G7 SK S8 EU HK
  declarer: 1
  play: E7 EK EZ EA EU HU H7 HO SA S8 S7 HA H8 HZ SU GU E8 G9 S9 G7
  target: 61
  proof:
    lines:
    - SO H9 EO HK GK G8 E9 GA GO GZ SK SZ
    - E9 GA GK HK G8 SO GO GZ H9 EO SK SZ
    - SZ H9 EO SK GZ G8 SO GA E9 GO GK HK
    - SZ H9 EO SK GZ G8 E9 GA GO GK HK SO

version: 1
id: ppm5i2j3
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 980
question:
  ask: winning-cards
  contract: sauspiel-E
  hands:
  - SZ GA GU EU S9 HU G7 EK
  - HA E9 HK EZ HO E7 H8 EO
  - SK G8 GO HZ SO G9 GK H7
  - SA SU GZ S8 H9 EA E8 S7
  declarer: 1
  play: EK EZ HZ EA SK SA S9 HA EO H7 SU HU H8 SO H9
  traps: [suit-before-rank]

version: 1
id: pr32oz4y
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1180
question:
  ask: payout
  contract: wenz
  hand: SA H8 SU HA EU GZ GO EA
  points: 95
  tricks: 6
  kontras: 0
  traps: [soloist-is-paid-once]
origin:
  hands:
  - GA SO S7 EK E9 HK E7 EO
  - G7 G8 SZ HU H7 EZ GK H9
  - S9 HZ E8 S8 SK G9 GU HO
  - SA H8 SU HA EU GZ GO EA
  declarer: 3
  play: GA GK G9 GO HK H7 HZ HA EU S7 HU GU EA E7 EZ E8 SA SO SZ S8 GZ E9 G7 S9 H8 EK H9 HO SK SU EO G8

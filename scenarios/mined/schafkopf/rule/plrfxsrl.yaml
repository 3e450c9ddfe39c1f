version: 1
id: plrfxsrl
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1380
question:
  ask: payout
  contract: sauspiel-S
  hand: GA HU SU SK H8 EO GK HO
  partner: HZ SA SZ G7 H7 EK E8 S9
  points: 60
  tricks: 3
  kontras: 0
  traps: [sixty-wins]
origin:
  hands:
  - GA HU SU SK H8 EO GK HO
  - GZ H9 GU HA E7 GO HK E9
  - EA SO G9 S8 EU G8 S7 EZ
  - HZ SA SZ G7 H7 EK E8 S9
  declarer: 0
  play: EO H9 EU HZ SU HK SO H7 S7 SA SK HA E7 EZ EK H8 HU GU S8 G7 GO EA E8 HO E9 G8 S9 GK GZ G9 SZ GA

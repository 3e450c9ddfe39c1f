version: 1
id: p6nggtu3
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: hard
rating: 1580
question:
  ask: payout
  contract: sauspiel-S
  hand: HO HK GK S8 GU GA EO EU
  partner: SZ HZ S7 SK H7 SU SA E9
  points: 90
  tricks: 5
  kontras: 0
  traps: [defenders-need-31]
origin:
  hands:
  - HO HK GK S8 GU GA EO EU
  - SZ HZ S7 SK H7 SU SA E9
  - G9 EA E8 GO H8 SO G7 G8
  - HA EK EZ H9 S9 GZ HU E7
  declarer: 0
  play: EO HZ H8 H9 GU H7 SO HA EA E7 HK E9 HO SU GO HU E8 EK S8 S7 S9 GK SA G7 SZ G8 GZ GA SK G9 EZ EU

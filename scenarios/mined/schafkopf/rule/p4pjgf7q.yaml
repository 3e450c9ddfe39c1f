version: 1
id: p4pjgf7q
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1380
question:
  ask: payout
  contract: sauspiel-G
  hand: EZ HZ E9 G8 HO S7 EO HA
  partner: GK EK SO SU GA SZ H8 E7
  points: 60
  tricks: 4
  kontras: 0
  traps: [sixty-wins]
origin:
  hands:
  - GK EK SO SU GA SZ H8 E7
  - EZ HZ E9 G8 HO S7 EO HA
  - HK S9 H7 EA E8 G7 EU GO
  - G9 SK GZ HU SA S8 H9 GU
  declarer: 1
  play: SO EO H7 H9 HO GO HU H8 G7 G9 GA G8 SU HZ EU GU EA GZ E7 E9 E8 S8 EK EZ HA HK SK SZ S7 S9 SA GK

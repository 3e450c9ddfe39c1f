version: 1
id: pnysgotf
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1230
question:
  ask: payout
  contract: sauspiel-G
  hand: GO GK EU HZ EO H9 EA GZ
  partner: E9 EZ HK H8 HU GA G8 HA
  points: 115
  tricks: 7
  kontras: 0
  traps: [two-runners-are-paid]
origin:
  hands:
  - E9 EZ HK H8 HU GA G8 HA
  - GO GK EU HZ EO H9 EA GZ
  - S8 EK S7 SU GU SK G7 E7
  - G9 H7 SZ E8 S9 HO SA SO
  declarer: 1
  play: HU GO SU H7 EO GU SO HA EU G7 HO H8 G9 GA GZ E7 HK HZ S7 E8 EA EK S9 EZ GK S8 SZ G8 H9 SK SA E9

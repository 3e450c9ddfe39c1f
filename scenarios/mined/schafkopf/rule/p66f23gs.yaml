version: 1
id: p66f23gs
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: easy
rating: 900
question:
  ask: runners
  contract: sauspiel-G
  hand: E9 SA EA EO HZ GO G8 E7
  partner: SK HK S9 GA H8 HA EK H7
  traps: [two-runners-are-paid]
origin:
  hands:
  - EZ S7 HO S8 E8 HU SU H9
  - SK HK S9 GA H8 HA EK H7
  - GZ G7 GU SO SZ EU GK G9
  - E9 SA EA EO HZ GO G8 E7
  declarer: 3
  play: S7 SK SZ SA EO H9 HA GU GO SU HK EU EA E8 EK SO GZ G8 HU GA EZ H7 G7 E7 H8 G9 HZ HO S8 S9 GK E9

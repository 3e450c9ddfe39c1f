version: 1
id: pqa4pnqu
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: easy
rating: 800
question:
  ask: runners
  contract: sauspiel-G
  hand: SU G9 E9 EO SO EK HK E8
  partner: SZ S9 EZ G8 EU H8 GA S7
  traps: [runners-skip-gaps]
origin:
  hands:
  - SZ S9 EZ G8 EU H8 GA S7
  - SU G9 E9 EO SO EK HK E8
  - SA GU HU HA H7 H9 SK G7
  - GZ S8 E7 HO GK EA HZ GO
  declarer: 1
  play: EU EO H7 HZ SU H9 HO H8 GK GA G9 G7 S7 HK SK S8 E8 HA EA EZ HU GO G8 SO E7 SZ E9 GU SA GZ S9 EK

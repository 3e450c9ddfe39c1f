version: 1
id: pbgixyp4
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - GO SZ EA EZ EO HZ EU GZ
  - HA E7 HU S8 H8 SA SU G9
  - E9 E8 HO S7 H9 H7 GK G8
  - G7 EK GA SO HK S9 SK GU
  declarer: 0
  play: EO H8 H7 HK GO SU H9 GU EU HA HO SO G8
  traps: [sow-may-hide]

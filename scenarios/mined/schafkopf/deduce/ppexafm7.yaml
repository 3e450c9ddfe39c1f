version: 1
id: ppexafm7
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  contract: sauspiel-G
  hands:
  - H8 SU HO EA SA G7 GK GU
  - H7 SZ S9 HU GZ EZ EU G8
  - S8 GO HA HZ S7 SK GA HK
  - EO E9 E8 H9 G9 EK E7 SO
  declarer: 0
  play: SU H7 HK SO G9 G7 G8 GA GO EO H8 HU E7 EA EZ HA
  seat: 1
  proof: {deals: 8820}

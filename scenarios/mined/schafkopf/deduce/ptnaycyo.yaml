version: 1
id: ptnaycyo
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: hard
rating: 1760
question:
  ask: fewest-trumps
  contract: solo-H
  hands:
  - HA HU EZ EU E9 H7 S9 SK
  - H9 GO SO G8 HO EO HZ GU
  - S8 S7 SU EA E8 SZ GK GZ
  - EK G9 SA G7 HK E7 GA H8
  declarer: 1
  play: S9 G8 SZ SA GA SK HZ GK EO SU H8 H7 GO S7 HK HU HO S8 E7 EU
  seat: 0
  who: 1
  proof: {deals: 20}

version: 1
id: pxne2rzv
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 950
question:
  ask: trumps-left
  contract: sauspiel-S
  hands:
  - EA H8 EZ EK SO HO E8 G7
  - HZ S8 SU G8 SA SK H7 E7
  - S7 H9 GZ E9 SZ EU HK EO
  - HU GU G9 GA GK GO HA S9
  declarer: 3
  play: EA E7 E9 HA HU H8 H7 EU S7 S9 SO SA G7 G8 GZ GA GU HO SU HK
  seat: 3
  proof: {deals: 400}

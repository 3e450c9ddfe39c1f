version: 1
id: puolz3v7
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-S
  hands:
  - HZ GO G7 EO S7 G9 GA GU
  - EZ EA HA H9 SU GK SZ S9
  - S8 HU HK EU H7 GZ HO SO
  - SK E7 E9 EK G8 SA E8 H8
  declarer: 0
  kontras: [2]
  play: EO H9 H7 H8 GO SU HK SK GU HA EU G8 HO E7 HZ SZ S8 SA S7 S9
  seat: 0
  card: SO
  proof: {deals: 140}

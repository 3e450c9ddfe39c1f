version: 1
id: pzbm66ar
game: schafkopf
kind: hidden
themes: [winning-low]
difficulty: hard
rating: 1400
question:
  ask: hidden-card
  contract: solo-S
  hands:
  - H7 HU E8 G8 SU G9 EA SA
  - GA GU GK HO H9 HK EZ EO
  - H8 SZ E7 GZ SK EK E9 G7
  - HA HZ GO S7 S9 S8 EU SO
  declarer: 3
  play: EA EZ E7 S7 EU SA HO SZ GA G7 S8 G8 GO SU EO SK GK GZ
  proof:
    good: {S9: 77}
    poor: {SO: 50, HA: 0, HZ: 0}
    lead: {rollouts: 14, solves: 9}

version: 1
id: pvds4gjc
game: schafkopf
kind: hidden
themes: [winning-low]
difficulty: medium
rating: 1340
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - S7 H7 HU E7 GK EA EK EO
  - GZ HZ GA GU EU H8 S8 G8
  - SA H9 SO HO G7 EZ HA HK
  - G9 SK E9 SU S9 GO E8 SZ
  declarer: 2
  play: EO H8 HA SU HU GU SO GO E8 EA HZ EZ GA G7 G9 GK G8
  proof:
    good: {H9: 94}
    poor: {SA: 72, HK: 63, HO: 20}
    lead: {rollouts: 22, solves: 29}

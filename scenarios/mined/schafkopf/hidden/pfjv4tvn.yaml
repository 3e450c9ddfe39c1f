version: 1
id: pfjv4tvn
game: schafkopf
kind: hidden
themes: [smearing]
difficulty: medium
rating: 1220
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - S8 SO H7 SK G8 SA GO G7
  - HZ E8 EO HA GZ GA SU H8
  - S7 H9 EK EZ GU S9 E9 HK
  - EA GK G9 SZ EU HO HU E7
  declarer: 1
  play: SA HA S7 SZ EO H9 HU H7 H8 HK EU SO S8 E8 S9 E7 E9 EA GO SU SK GZ
  proof:
    good: {EZ: 30}
    poor: {EK: 1, GU: 7}
    lead: {rollouts: 28, solves: 22}

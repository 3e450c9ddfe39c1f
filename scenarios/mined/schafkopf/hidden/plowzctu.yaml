version: 1
id: plowzctu
game: schafkopf
kind: hidden
themes: [going-high]
difficulty: medium
rating: 1330
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - E7 H8 S8 H9 GU SO SZ HO
  - HA S7 H7 EO G7 S9 SU HU
  - SK SA G9 EA GZ GA EK G8
  - HK EZ E8 E9 GK HZ EU GO
  declarer: 0
  play: GU H7 G8 EU E8 E7 HA EA G7 GZ GK SZ SA HZ S8 S7 EZ SO EO EK S9 SK E9
  proof:
    good: {HO: 0}
    poor: {H9: 0, H8: 0}
    lead: {rollouts: 24, solves: 25}

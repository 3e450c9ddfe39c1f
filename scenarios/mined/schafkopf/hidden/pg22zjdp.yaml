version: 1
id: pg22zjdp
game: schafkopf
kind: hidden
themes: [going-high]
difficulty: easy
rating: 970
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - SK HO E7 SZ G8 S7 EA EO
  - EU S8 EZ GU H8 GA S9 SA
  - SO E8 HK HZ G9 G7 GK HA
  - GZ H9 EK SU HU E9 H7 GO
  declarer: 3
  play: G8 GA G7 GZ EU HK H7 HO EA EZ E8 E9 E7 S8 G9 EK SU EO H8 HA S7
  proof:
    good: {SA: 51}
    poor: {S9: 29}
    lead: {rollouts: 5, solves: 11}

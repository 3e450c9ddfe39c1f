version: 1
id: phxwp4xa
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 880
question:
  ask: winning-cards
  contract: sauspiel-G
  hands:
  - GU SA S8 GZ EK S7 HU GK
  - HZ GO G7 EA HO H8 EZ E7
  - E9 EU S9 EO G8 H7 SZ H9
  - GA SU HK HA E8 SO SK G9
  declarer: 1
  play: GK G7 G8 GA SO HU HZ EO E9 E8 EK
  traps: [king-above-ten]

version: 1
id: pvxv7epc
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1100
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - SA HZ E8 S8 EU S7 GU EK
  - GA E7 HK EZ G7 SK HA EA
  - H9 GK GO H8 SZ SO G9 G8
  - GZ HO H7 E9 S9 EO SU HU
  declarer: 3
  play: SA SK SZ S9 S7
  traps: [sow-may-be-discarded]

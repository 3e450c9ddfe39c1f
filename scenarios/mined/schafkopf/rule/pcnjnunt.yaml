version: 1
id: pcnjnunt
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - SZ GA EU E8 EZ H7 SA S9
  - GO HA S8 HO HK GU SK EK
  - GK EO E7 G8 H9 E9 H8 SO
  - HU EA G7 S7 G9 SU HZ GZ
  declarer: 1
  play: E8 EK
  traps: [trump-follows-its-suit]

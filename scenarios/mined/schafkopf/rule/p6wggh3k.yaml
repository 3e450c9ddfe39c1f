version: 1
id: p6wggh3k
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - EO HO E7 GU S9 H8 H9 H7
  - E8 SA GO G9 E9 HU S7 EA
  - HK GZ S8 SZ SK GA G8 GK
  - EZ EU SO EK SU G7 HA HZ
  declarer: 0
  play: EO HU HK SU GU GO SZ HZ SA S8
  traps: [trump-follows-its-suit]

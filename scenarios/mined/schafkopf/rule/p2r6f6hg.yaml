version: 1
id: p2r6f6hg
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - H8 GU EZ E9 SO S8 H7 SA
  - HK GK EA G7 SZ GA G9 EO
  - E7 GO S9 HU HA H9 S7 EK
  - E8 SU SK G8 HO EU HZ GZ
  declarer: 0
  play: GU EO H9 HZ HK GO SU H7 E7
  traps: [trump-follows-its-suit]

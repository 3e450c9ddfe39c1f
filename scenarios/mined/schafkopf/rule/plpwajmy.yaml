version: 1
id: plpwajmy
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - HZ G9 EO E8 HO SU SZ EU
  - GZ E7 EA G8 H8 EK GU SA
  - E9 H7 HA S8 EZ SO GA HK
  - H9 S9 GO GK SK S7 HU G7
  declarer: 0
  play: EO H8 H7 H9 SU GU HA HU EA E9 GO E8 S7 SZ SA
  traps: [trump-follows-its-suit]

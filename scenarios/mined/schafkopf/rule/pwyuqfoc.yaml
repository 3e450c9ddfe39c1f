version: 1
id: pwyuqfoc
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: medium
rating: 1090
question:
  ask: winning-cards
  contract: sauspiel-G
  hands:
  - GA HZ S7 E8 HU HO SZ HA
  - H8 SK G8 G9 SO GK HK E9
  - EO SA SU EA G7 GO EK S9
  - H9 EU E7 GZ H7 GU EZ S8
  declarer: 2
  play: HO H8 SU H7 HU HK GO
  traps: [suit-before-rank]

version: 1
id: ptv4dqq3
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 880
question:
  ask: winning-cards
  contract: sauspiel-S
  hands:
  - GU GZ S9 G8 HU SO H7 GO
  - EO G7 EU HZ SZ H8 G9 SA
  - S8 SU E7 H9 GA GK SK HA
  - EZ E9 HK EA EK HO E8 S7
  declarer: 0
  play: HU EO H9 HK EU SU HO H7 S7 S9 SA S8 H8 HA E8
  traps: [sow-is-the-top-trump]

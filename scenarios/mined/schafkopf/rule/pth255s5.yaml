version: 1
id: pth255s5
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: solo-G
  hands:
  - HA SU HU H9 HK E7 EO H8
  - G8 GZ G9 HO EU SO G7 SA
  - H7 EA GU HZ GK SK GA SZ
  - EK S8 GO EZ S7 S9 E8 E9
  declarer: 1
  play: HA GZ H7 GO E8
  traps: [trump-follows-its-suit]

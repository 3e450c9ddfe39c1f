version: 1
id: pp5rtw3t
game: schafkopf
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: solo-H
  hands:
  - EO EA SO SU S7 GO H9 H8
  - G9 GA GU EK G8 G7 HZ GZ
  - HA E9 S9 EZ SA HK EU HO
  - E7 HU SK GK SZ E8 S8 H7
  declarer: 0
  play: EO GU HK H7 GO HZ EU HU SO EK HO SZ SA S8
  traps: [trump-follows-its-suit]

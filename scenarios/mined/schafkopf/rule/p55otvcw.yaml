version: 1
id: p55otvcw
game: schafkopf
kind: rule
themes: [running-away]
difficulty: medium
rating: 1050
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - S7 SO GO HU G9 HZ SA GZ
  - GA EO SK E9 SU H9 H8 G7
  - EU HK SZ S9 E8 GK S8 HA
  - E7 G8 H7 EA EZ GU HO EK
  declarer: 0
  play: HU EO HK H7
  traps: [run-away-with-fewer]

version: 1
id: prz6w7wz
game: sheepshead
kind: rule
themes: [under-and-ten]
difficulty: medium
rating: 1300
question:
  ask: callable-cards
  rules: sheepshead
  hand: QS 9D 8D 7H AC JD AH 10H
  traps: [no-ace-means-alone]
origin:
  hands:
  - 10C JC 10D KH JH AD
  - KS QD 8H 9H JS 7S
  - 8S 7C QH 8C KD 10S
  - 9S QC KC 9C 7D AS
  - QS 9D 8D 7H AC JD
  blind: AH 10H

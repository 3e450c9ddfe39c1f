version: 1
id: pm6eykq3
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1360
question:
  ask: fewest-trumps
  rules: sheepshead
  contract: call-AS
  hands:
  - 9H 8D 9S QH JH JD
  - 7H KC KS 7S 10D JS
  - QD 10C AD KH 7D 8C
  - 10H 7C AH 8S QC AS
  - JC AC 10S 9C KD QS
  blind: 9D 8H
  declarer: 0
  bury: 9H 8H
  play: JD 10D AD QC KD AH QS 8D 7H KH 10S 9S 7S 7D AS 8C 7C 9C 9D KC
  seat: 1
  who: 0
  proof: {deals: 7920}

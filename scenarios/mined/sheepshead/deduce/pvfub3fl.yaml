version: 1
id: pvfub3fl
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  rules: sheepshead
  contract: call-AC
  hands:
  - 10S 8D 9C AC 7C JH
  - AS 7S AD JS 7D 9S
  - 9D KC 10H QS 10D QH
  - KS KH JC AH 8H 10C
  - QC QD 8S 9H 7H 8C
  blind: KD JD
  declarer: 2
  bury: 10D 10H
  play: JH 7D 9D JC QD 8C AC AD KC 10C AS KD KS 8S 10S
  seat: 2
  proof: {deals: 201600}

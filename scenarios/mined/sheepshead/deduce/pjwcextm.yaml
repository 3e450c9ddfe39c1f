version: 1
id: pjwcextm
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 890
question:
  ask: trumps-left
  rules: sheepshead
  contract: call-AS
  hands:
  - 10H JH QH AS 10D KC
  - JC 10S AH 7D QD 9H
  - AC KH 9S QC 8C KS
  - 7C 7S JD 10C 9C JS
  - 9D 7H 8D QS AD KD
  blind: 8S 8H
  declarer: 4
  bury: 8H 7H
  play: QH 7D QC JD 8D 9S 7S 8S AS 10S JH JC KS JS QS
  seat: 4
  proof: {deals: 201600}

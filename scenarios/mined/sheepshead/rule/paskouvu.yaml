version: 1
id: paskouvu
game: sheepshead
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  rules: sheepshead
  contract: call-AS
  hands:
  - 7H KD 10D 8D 8H 10S
  - KC 7S QD KH KS JS
  - 9H 10H 7D JD AD QS
  - AS QC QH AH AC 10C
  - 7C JC 8C 9D 9C JH
  blind: 8S 9S
  declarer: 2
  bury: 10H 9H
  play: 10S 7S 8S AS 9D 7C 8D KC AD
  traps: [trump-follows-its-suit]

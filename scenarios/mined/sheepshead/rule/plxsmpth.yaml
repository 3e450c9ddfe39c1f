version: 1
id: plxsmpth
game: sheepshead
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  rules: sheepshead
  contract: call-AH
  hands:
  - 9C 10D QC AC 7H AS
  - 8H 7C JH AH AD 10S
  - 7D KC 10H 9D JS 10C
  - 9S QH KH 8C 8D 7S
  - QD 9H JD KS QS 8S
  blind: JC KD
  declarer: 4
  bury: KS 8S
  play: 7H AH 10H KH 9H JH 7D 8D KD QC AS 10S 10C 7S
  traps: [trump-follows-its-suit]

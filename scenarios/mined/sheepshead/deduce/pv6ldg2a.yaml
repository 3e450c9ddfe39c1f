version: 1
id: pv6ldg2a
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
  - 8H QC 10H JD 8S 7H
  - QH 10C QD KC AH AS
  - 10D QS JC 9S JH 9H
  - 8C 7D 8D 9D 10S AC
  - KS KD AD 7C 9C 7S
  blind: JS KH
  declarer: 2
  bury: KH 9H
  play: 8S AS 9S 10S 7S QH JH 7D KD QC 7H AH 10D 8C AD
  seat: 2
  proof: {deals: 84000}

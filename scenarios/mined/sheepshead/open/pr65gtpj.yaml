version: 1
id: pr65gtpj
game: sheepshead
kind: open
themes: [going-high]
difficulty: medium
rating: 1360
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - KH AS KC 10C QH 7S
  - 10S AC JS 9C QD JC
  - 10H 9D 8H 7C AD 8C
  - 10D KS 8D QC KD JH
  - QS 7H JD 9H 7D 9S
  blind: AH 8S
  declarer: 3
  bury: KS AH
  play: QH JS 9D 8D QS 9S AS 10S AD 8S 7C
  target: 61
  proof:
    lines:
    - QC 7H 10C 9C KD 7D 7S JC 10H AC 8C JH 9H KC 10D JD KH QD 8H
    - JH 7H 10C 9C QC 7D KC JC 8C 10D JD 7S QD 10H AC 8H KD 9H KH
    - JH 7H 10C 9C QC 7D KC JC 8C KD JD 7S QD 10H AC 8H 10D 9H KH
    - JH 7H 10C 9C 10D 7D 7S JC 10H AC 8C QC 9H KC KD JD KH QD 8H
    - JH 7H 10C 9C KD 7D 7S JC 10H AC 8C QC 9H KC 10D JD KH QD 8H
    - 10D JD KC AC 7H KH 9C 8H KD QC 7D 10C JC 8C JH 9H 7S QD 10H
    - KD JD KC AC 7H KH 9C 8H 10D QC 7D 10C JC 8C JH 9H 7S QD 10H

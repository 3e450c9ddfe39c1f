version: 1
id: p4b4aq4x
game: sheepshead
kind: open
themes: [escaping-schneider, going-high]
difficulty: hard
rating: 1560
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - AH 8H KS 10S 10H JD
  - AS 7D QH 7C JC JS
  - QD 9H 8D 9D JH AD
  - QC 8S 7S QS 9S 10D
  - 10C 9C KH AC 8C 7H
  blind: KD KC
  declarer: 1
  bury: KC AS
  play: AH QH 9H QS 7H 7S 10C 10S
  target: 31
  proof:
    lines:
    - JC QD 8D QC 8C JD JS 8S KH KS KD AD JH 10D 9C 8H 7D 9D 9S AC 10H 7C
    - JC QD 8D QC 8C JD KD 8S 9C KS JS 9D 7C AD 9S AC 10H JH 10D KH 8H 7D
    - JC QD 8D QC 8C JD KD 8S 9C KS 7D AD 9D 10D KH 8H JS 7C JH 9S AC 10H
    - JC QD 8D QC 8C JD 7D 8S 9C KS JS 9D 7C AD 9S AC 10H JH 10D KH 8H KD
    - JC QD 8D QC 8C JD 7D 8S 9C KS KD AD 9D 10D KH 8H JS 7C JH 9S AC 10H
    - JS QD 8D QC 8C JD JC 8S KH KS KD AD JH 10D 9C 8H 7D 9D 9S AC 10H 7C
    - JS QD 8D QC 8C JD KD 8S 9C KS JC 9D 7C AD 9S AC 10H JH 10D KH 8H 7D
    - JS QD 8D QC 8C JD KD 8S 9C KS 7D AD 9D 10D KH 8H JC 7C JH 9S AC 10H
    - JS QD 8D QC 8C JD 7D 8S 9C KS JC 9D 7C AD 9S AC 10H JH 10D KH 8H KD
    - JS QD 8D QC 8C JD 7D 8S 9C KS KD AD 9D 10D KH 8H JC 7C JH 9S AC 10H
    - KD AD 8D QC 8C JD 7D 10D 9C 10H JS QD 9D 8S KH 8H JC 7C JH 9S AC KS
    - 7D AD 8D QC 8C JD KD 10D 9C 10H JS QD 9D 8S KH 8H JC 7C JH 9S AC KS

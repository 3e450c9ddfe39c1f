version: 1
id: putwuaqz
game: sheepshead
kind: open
themes: [going-high]
difficulty: medium
rating: 1050
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - AD KS 9C KC QS 8D
  - JS AH KD 7C 9S JH
  - AS 10S 9D JC 7D 10H
  - JD 8S QC AC 8C 9H
  - QD QH 8H 10D KH 10C
  blind: 7H 7S
  declarer: 4
  bury: 10C KH
  play: KS 9S AS 8S 7S JC JD QD QS KD 9C 7C 10H 8C 10D 7H
  target: 61
  proof:
    lines:
    - AD AH 7D 9H 8D JH 9D QC QH AC 8H KC JS 10S
    - AD AH 7D 9H KC JH 10S AC QH 8H 8D JS 9D QC
    - 8D AH 9D 9H 10S QC 8H AD JH AC QH KC JS 7D
    - KC AH 7D 9H 10S QC 8H AD JH AC QH 8D JS 9D

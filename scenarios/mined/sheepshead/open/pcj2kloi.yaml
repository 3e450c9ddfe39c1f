version: 1
id: pcj2kloi
game: sheepshead
kind: open
themes: [going-high]
difficulty: hard
rating: 1460
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - KH 8C KC 10D KS AC
  - 8D JH 10C 8H 10H JC
  - 8S AS 9D 10S AD KD
  - JS JD 7S QS QD 7C
  - QC 9S 7D 9H 9C AH
  blind: 7H QH
  declarer: 3
  bury: 7S 7H
  play: 10D 8D 9D QD QC 9C AC 10C AD 7C AS
  target: 61
  proof:
    lines:
    - QS 9S KS 8H QH 7D KH JH KD JD AH 8C JC 10S 10H 8S JS 9H KC
    - QS 9S KS 8H JS 7D 8C JC KD JH 8S QH 9H KC JD AH KH 10H 10S
    - QS 9S KS 8H JS 7D 8C JC KD JH 8S JD AH KC 10H 10S QH 9H KH
    - QS 9S KS 8H JD 7D 8C JH KD JC 8S QH 9H KC JS AH KH 10H 10S
    - QS 9S KS 8H JD 7D 8C JH KD JC 8S JS AH KC 10H 10S QH 9H KH
    - QH 9S KS 8H QS 7D KH JH KD JD AH 8C JC 10S 10H 8S JS 9H KC
    - QH 9S KS 8H JS 7D 8C JC KD JH 8S QS 9H KC JD AH KH 10H 10S
    - QH 9S KS 8H JS 7D 8C JC KD JH 8S JD AH KC 10H 10S QS 9H KH
    - QH 9S KS 8H JD 7D 8C JH KD JC 8S QS 9H KC JS AH KH 10H 10S
    - QH 9S KS 8H JD 7D 8C JH KD JC 8S JS AH KC 10H 10S QS 9H KH
    - JS 9S KS JC 8H KD JD 9H KH QS 7D KC JH 8S QH AH 8C 10H 10S
    - JD 9S KS JH 8H KD JS 9H KH QS 7D KC JC 8S QH AH 8C 10H 10S

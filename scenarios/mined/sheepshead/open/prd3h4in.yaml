version: 1
id: prd3h4in
game: sheepshead
kind: open
themes: [letting-a-friend-trump]
difficulty: hard
rating: 1540
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - 8S JD JS 7H AH AC
  - 9C KS KH JC 7C 10S
  - QS 10D KD QD 8D 7D
  - JH AS QC QH 9S 8H
  - 10H 9D 8C 10C AD 7S
  blind: 9H KC
  declarer: 2
  bury: 10D KC
  play: JS JC 7D JH AD
  target: 61
  proof:
    lines:
    - 9C KD QH 10C AC 8H 10H AH KH 9H JD 7C 8D QC 9D AS 7S 8S KS QD QS 9S 8C 7H 10S
    - 9C KD QH 10C AC 8H 10H AH KH 9H JD 10S 8D QC 9D AS 7S 8S KS QD QS 9S 8C 7H 7C
    - 9C KD QH 10C AC 8H 10H AH KH 9H JD KS 8D QC 9D AS 7S 8S 10S QD QS 9S 8C 7H 7C
    - 7C KD QH 10C AC 8H 10H AH KH 9H JD 9C 8D QC 9D AS 7S 8S KS QD QS 9S 8C 7H 10S
    - 7C KD QH 10C AC 8H 10H AH KH 9H JD 10S 8D QC 9D AS 7S 8S KS QD QS 9S 8C 7H 9C
    - 7C KD QH 10C AC 8H 10H AH KH 9H JD KS 8D QC 9D AS 7S 8S 10S QD QS 9S 8C 7H 9C
    - 10S KD 9S 7S 8S 9H 8H 10H AH KH JD KS 8D QH 9D QC 10C 7H 7C QD AS 8C AC 9C QS
    - KS KD 9S 7S 8S 9H 8H 10H AH KH JD 10S 8D QH 9D QC 10C 7H 7C QD AS 8C AC 9C QS
    - KH 9H 8H 10H AH 8S KS KD 9S 7S QD QH 9D JD 10S QC 10C 7H 7C 8D AS 8C AC 9C QS

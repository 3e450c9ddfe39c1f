version: 1
id: p3jkop3w
game: sheepshead
kind: open
themes: [which-trump]
difficulty: medium
rating: 1280
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - AD JC 10D KS 10S KH
  - 8S QS JS 8C 7D 9D
  - KD 7C 7S 9H AC QC
  - JD 7H 9C KC QD 8D
  - 10H AH JH 10C AS QH
  blind: 8H 9S
  declarer: 1
  bury: 8C 8H
  play: 10S 8S 7S 8D AS 9C 10C AD JS 7C
  target: 61
  nudge:
    en: >-
      Sepp holds the top trump. How can you keep it from catching your best one?
    de: >-
      Sepp hat den höchsten Trumpf. Wie verhinderst du, dass er damit deinen besten fängt?
  proof:
    lines:
    - QS QC JD JH 10D AC KC QH KH 9S AH JC 7D 9H 7H KS 9D KD QD 10H
    - 9D KD JD QH JC 10H KH QS 9H 7H 9S AC QD AH KS KC JH 10D 7D QC
    - 9D KD JD QH JC 10H KH 7D 9H 7H 9S AC QD JH KS KC AH 10D QS QC
    - 9D KD JD QH JC 10H KH 9S 9H 7H JH 10D 7D QC QD AC KC AH KS QS
    - 7D KD JD QH JC 10H KH QS 9H 7H 9S AC QD AH KS KC JH 10D 9D QC
    - 7D KD JD QH JC 10H KH 9D 9H 7H 9S AC QD JH KS KC AH 10D QS QC
    - 7D KD JD QH JC 10H KH 9S 9H 7H JH 10D 9D QC QD AC KC AH KS QS
    - 9S 9H 7H 10H KS KH QS QC KC AH AC JD JH JC 7D 10D 9D KD QD QH
idea:
  en: >-
    Lead {S9} or {S7}, and save your high trump. Only Sepp's {EO:bare} beats it, and he plays right after
    you. Xaver's trumps can do the work of forcing that card out. Then yours is the highest, and can take
    the rich last trick.


    Lead {GO}, and Sepp can simply take it with {EO}. You are left with two low trumps, and the opponents'
    higher ones can win the rich tricks at the end.
  de: >-
    Spiel {S9:acc} oder {S7:acc} aus und heb deinen hohen Trumpf auf. Darüber steht nur {EO} von Sepp,
    und der sitzt direkt hinter dir. Diese Karte kann Xaver mit seinen Trümpfen heraustreiben. Dann ist
    deiner der höchste und kann den teuren letzten Stich machen.


    Spielst du {GO:acc} aus, kann Sepp einfach mit {EO:dat} darübergehen. Dir bleiben zwei kleine Trümpfe,
    und die Gegner können mit ihren höheren die teuren Stiche am Schluss machen.

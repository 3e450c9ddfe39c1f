version: 1
id: p2yxw4dn
game: sheepshead
kind: open
themes: [overtaking-a-friend]
difficulty: hard
rating: 1650
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 10D 10C KC KH QC JH
  - 9S 10S AS AD KS JS
  - 7S KD AH 8H 8D 9C
  - QH 7C QS 10H 7D 8S
  - 8C 7H QD JD AC 9H
  blind: JC 9D
  declarer: 3
  bury: 8S 10H
  play: 10C AD 9C 7C AC AS 7S 7D
  target: 61
  nudge:
    en: >-
      Sepp can overtrump Vroni. How do you make that cost him his best card?
    de: >-
      Sepp kann Vroni überstechen. Wie erreichst du, dass ihn das seine beste Karte kostet?
  proof:
    lines:
    - QD KH JD 10D JS 8D JC QS 8C JH 9S KD 9D 7H QC 10S AH KC KS 8H QH 9H
    - QD KH 8C KC KS KD QH QS JD JH JS 8D 9D 7H 10D 10S AH QC 9S 8H JC 9H
    - QD KH 9H KC JS 8H 9D 10S AH JC 7H QC JH 9S 8D QH JD QS 8C 10D KS KD
    - QD KH 7H KC JS 8H 9D 10S AH JC 9H QC JH 9S 8D QH JD QS 8C 10D KS KD
    - JD JH KH JS 8H QH 7H 9D QD 10D KS 8D 8C KC 9S KD QS JC 9H QC 10S AH
    - 8C 10D KC 9S 8D JC JD QS QD JH JS KD 9D 7H QC 10S AH KH KS 8H QH 9H
    - 9H 10D KC 9S 8D JC 8C QS QD JH JS KD 9D JD QC 10S AH KH KS 8H QH 7H
    - 7H 10D KC 9S 8D JC 8C QS QD JH JS KD 9D JD QC 10S AH KH KS 8H QH 9H
idea:
  en: >-
    Sepp plays last and is out of {gras}, so he can overtrump Vroni’s {7D:bare}. Go over it with {QD},
    which Sepp can beat only with {QC}. If he spends that, Vroni has the highest trumps left.


    {8C} lets Sepp take {AS} with {10D} and keep {QC} as well. {JD} is too low: he can beat it with {JH}.
  de: >-
    Sepp sitzt hinten und ist in {gras} frei, kann Vronis {7D:bare} also überstechen. Geh mit {QD:dat}
    darüber, dann kann Sepp nur mit {QC:dat} überstechen. Tut er das, hat Vroni die höchsten Trümpfe.


    Nach {8C:dat} kann sich Sepp {AS:acc} mit {10D:dat} holen und {QC:acc} obendrein behalten. {JD} ist
    zu klein: Er kann mit {JH:dat} darübergehen.

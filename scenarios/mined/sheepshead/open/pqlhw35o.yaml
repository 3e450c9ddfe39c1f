version: 1
id: pqlhw35o
game: sheepshead
kind: open
themes: [ducking]
difficulty: hard
rating: 1670
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - QS JD 8D 8S AD 10C
  - 9D 7C 7H 7D KH AC
  - 7S QH KD JH 8H JC
  - 9C 9S 8C AS KC QC
  - AH 10D QD KS 10S 9H
  blind: JS 10H
  declarer: 0
  bury: 10C 10H
  play: JD 7D KD QC 10D 8C QD 8D AC
  target: 61
  nudge:
    en: >-
      Count Xaver’s trumps and your own. How many do you need to catch his most valuable one?
    de: >-
      Zähl Xavers Trümpfe und deine. Wie viele brauchst du, um seinen wertvollsten zu fangen?
  proof:
    lines:
    - QH 7S AS 10S 8S 9D 7H 8H KC 9H AD QS 7C JH 9C KS JS KH JC 9S AH
    - JC 10S 8S 9D 7S AS 7H 8H KC 9H AD QS 7C JH 9C KS JS KH QH 9S AH
    - JH 10S 8S 9D 7S AS 7H 8H KC 9H AD QS 7C JC 9C KS JS KH QH 9S AH
    - 7S 10S 8S 9D QH AS 8H KC 9H AD 7H QS 7C JH 9C KS JS KH JC 9S AH
    - 7S 10S 8S 9D JC AS 8H KC 9H AD 7H QS 7C JH 9C KS JS KH QH 9S AH
    - 7S 10S 8S 9D JH AS 8H KC 9H AD 7H QS 7C JC 9C KS JS KH QH 9S AH
    - 7S 10S 8S 9D 8H AS 7H QH 9S AH AD JH 9C 9H JS 7C QS KH JC KC KS
    - 7S 10S 8S 9D 8H AS 7H JC 9S AH AD JH 9C 9H JS 7C QS KH QH KC KS
    - 7S 10S 8S 9D 8H AS 7H JH KC 9H JS QS 7C JC 9C KS AD KH QH 9S AH
    - 8H 10S 8S 9D 7S AS 7H QH 9S AH AD JH 9C 9H JS 7C QS KH JC KC KS
    - 8H 10S 8S 9D 7S AS 7H JC 9S AH AD JH 9C 9H JS 7C QS KH QH KC KS
    - 8H 10S 8S 9D 7S AS 7H JH KC 9H JS QS 7C JC 9C KS AD KH QH 9S AH
idea:
  en: >-
    Throw off {7S} or {8H}. You play last, and Resi already has the trick. You keep three trumps, as many
    as Xaver, and all of them beat {AD}. So you can catch it even if he holds it back to the end.


    {QH} only takes the trick from your own side. You are then one trump short, and Xaver gets {AD} home.
  de: >-
    Wirf {7S:acc} oder {8H:acc} ab. Du sitzt hinten, und der Stich gehört schon Resi. Du behältst drei
    Trümpfe, so viele wie Xaver, und alle stehen über {AD:dat}. So kannst du {AD:pron,acc} fangen, auch
    wenn er bis zum Schluss damit wartet.


    {QH} nimmt den Stich nur deiner eigenen Partei weg. Dann fehlt dir ein Trumpf, und Xaver bringt {AD:acc}
    heim.

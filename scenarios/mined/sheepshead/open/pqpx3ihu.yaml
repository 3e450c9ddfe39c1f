version: 1
id: pqpx3ihu
game: sheepshead
kind: open
themes: [letting-a-friend-trump]
difficulty: medium
rating: 1050
question:
  ask: open-ending
  rules: sheepshead
  contract: alone
  hands:
  - 7D AS 9D KC 8C 10H
  - 9S 8S JD JH QH KD
  - 10C KS AH KH 7H 7C
  - QD 8H QS 8D 9C AD
  - 10D AC 9H 7S JC 10S
  blind: JS QC
  declarer: 1
  bury: 9S 8S
  play: AS QC KS 8H 7S JD 10C AD 10D 7D JH AH 8D JC 9D
  target: 61
  nudge:
    en: >-
      Vroni can take two tricks. How do you get the most points into them?
    de: >-
      Vroni kann zwei Stiche machen. Wie bekommt ihr die meisten Augen hinein?
  proof:
    lines:
    - AC 8C KD 7C 9C JS KH QD 10S 10H QS 9H KC QH 7H
    - 10S 10H QH 7C QS QD AC KC JS KH 9C 9H 8C KD 7H
    - 10S 10H QH 7C QS QD 9H KC JS KH 9C AC 8C KD 7H
    - 9H 10H KD KH QD QS AC KC JS 7C 9C 10S 8C QH 7H
idea:
  en: >-
    Your side gets only two tricks, with Vroni’s trumps, and needs {10S}, {10H} and {AC} in them. Lead
    {10S}: Sepp can add {10H}, and Vroni can overtrump Resi. {AC} can go on her second trick.


    {9H} pulls {10H} into a trick without a high card of yours, so one of the three is lost. On {AC},
    Vroni must follow suit, and Resi trumps.
  de: >-
    Ihr macht nur zwei Stiche, mit Vronis Trümpfen, und braucht darin {10S:acc}, {10H:acc} und {AC:acc}.
    Spiel {10S:acc} aus: Sepp kann {10H:acc} schmieren, und Vroni kann Resi überstechen. {AC:acc} kannst
    du auf Vronis zweiten Stich schmieren.


    {9H} holt {10H:acc} in einen Stich ohne Augen von dir, und so geht eine der drei Karten verloren.
    Auf {AC:acc} muss Vroni zugeben, und Resi sticht.

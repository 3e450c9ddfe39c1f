version: 1
id: pjmv4wzf
game: sheepshead
kind: open
themes: [winning-low]
difficulty: medium
rating: 1310
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - 9D QC 8C 8S 7C KC
  - KH JD JC JH AH AS
  - KD 9C 10H 7H 10S 8D
  - 9H QS 9S AD KS 7D
  - AC 10D QH 7S 8H QD
  blind: 10C JS
  declarer: 4
  bury: 10C 8H
  play: 8S AS 10S 9S 7S JC 8D 7D 10D QC 7C AH 9C
  target: 61
  nudge:
    en: >-
      Only Sepp plays after you. Can he overtrump?
    de: >-
      Nach dir kommt nur noch Sepp. Kann er überstechen?
  proof:
    lines:
    - QS AC KS JS 8C KH 7H QH 9D JD KD AD QD KC JH 10H 9H
    - AD AC QS JS 9D JD KD KS QD 8C KH 7H QH KC JH 10H 9H
    - AD AC KS QD 9D KH KD JS KC JD 10H QS 9H QH 8C JH 7H
    - AD AC 9H QD 9D KH 7H JS KC JD KD QS KS QH 8C JH 10H
    - KS AC QH 9D JD KD AD JS KC JH 10H QS 9H QD 8C KH 7H
    - 9H AC QH 9D JD KD AD JS KC JH 10H QS KS QD 8C KH 7H
idea:
  en: >-
    Sepp must follow with {AC}, so any trump wins this rich trick. Use {AD} and bring its 11 points home.
    {QS} is the highest trump left and takes another trick later.


    If you trump with {QS}, you are left with {AD}. All of Sepp’s trumps are higher, so he catches it,
    and your side takes no more tricks.
  de: >-
    Sepp muss {AC:acc} zugeben, also macht jeder Trumpf diesen Stich. Nimm {AD:acc} und bring so die 11
    Augen heim. {QS} ist der höchste Trumpf und macht später noch einen Stich.


    Stichst du mit {QS:dat}, bleibt dir {AD}. Sepps Trümpfe sind alle höher, er fängt {AD:pron,acc}, und
    ihr macht keinen Stich mehr.

version: 1
id: pfaa5jzb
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
  - 10H 10C 9S 7H JH 8C
  - QC JD AD 7S 8D 10D
  - 7D KD 7C QH QS 8H
  - 10S 9H 9D JS KH AC
  - KC QD 9C JC AH AS
  blind: KS 8S
  declarer: 1
  bury: KS 8S
  play: 9S 7S KD 10S AS 7C AC KC 8C AD
  target: 61
  nudge:
    en: >-
      You have to lose some tricks to Sepp. When will they hold the fewest points?
    de: >-
      Sepp bekommt auf jeden Fall Stiche. Wann liegen am wenigsten Augen darin?
  proof:
    lines:
    - QC 7D 9D QD JH 8D QH JS JC 10H 8H 9H AH 7H 10D JD QS KH 9C 10C
    - JD QH JS JC JH 8H 9H AH 7H QC 10D QS 9D QD 10C 7D KH 9C 10H 8D
    - JD QH JS JC JH 8H 9H AH 7H 10D 8D QS 9D QD 10C 7D KH 9C 10H QC
    - JD QH JS JC JH 8H 9H AH 7H 8D 10D QS 9D QD 10C 7D KH 9C 10H QC
    - 10D QH JS JC JH 8H 9H AH 7H JD 8D QS 9D QD 10C 7D KH 9C 10H QC
    - 8D QH JS JC JH 8H 9H AH 7H QC 10D QS 9D QD 10C 7D KH 9C 10H JD
    - 8D QH JS JC JH 8H 9H AH 7H JD 10D QS 9D QD 10C 7D KH 9C 10H QC
    - 8D QH JS JC JH 8H 9H AH 7H 10D JD QS 9D QD 10C 7D KH 9C 10H QC
idea:
  en: >-
    Lead {JD} or {8D}. Everyone must follow with a trump, so Sepp’s win is a poor one. You keep {10D}
    to trump {herz} with, and {QC} for a later trick, when Vroni is out of trumps and may have to throw
    in points.


    Leading {10D} hands Sepp ten points. {QC} takes only a poor trick now, and Sepp’s two high trumps
    then collect Vroni’s {ten:pl}.
  de: >-
    Spiel {JD:acc} oder {8D:acc} aus. Alle müssen Trumpf zugeben, also bekommt Sepp nur wenige Augen.
    Du behältst {10D:acc}, um {herz} zu stechen, und {QC:acc} für später, wenn Vroni keinen Trumpf mehr
    hat und vielleicht Augen hergeben muss.


    Spielst du {10D:acc} aus, schenkst du Sepp zehn Augen. {QC} holt jetzt nur wenig, und danach schmiert
    Vroni auf Sepps zwei hohe Trümpfe.

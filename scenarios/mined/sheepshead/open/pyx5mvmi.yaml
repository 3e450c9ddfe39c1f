version: 1
id: pyx5mvmi
game: sheepshead
kind: open
themes: [letting-a-friend-trump]
difficulty: medium
rating: 1310
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - 9C 10S KC KS 7D 8H
  - QS KD QH AC 9H AS
  - JC QD AD 8S 9S KH
  - 10H QC JS 10C 7H 10D
  - JD AH JH 7S 9D 8C
  blind: 8D 7C
  declarer: 1
  bury: AC 7C
  play: 8H 9H KH 7H AH JH 7D 8D AD JS
  target: 61
  nudge:
    en: >-
      Vroni plays right after Xaver. Which lead makes him spend a high trump?
    de: >-
      Vroni sitzt direkt hinter Xaver. Welches Ausspiel kostet ihn einen hohen Trumpf?
  proof:
    lines:
    - QC 9D 10S KD QD 10H 7S 9C QH 8S AS 9S 10D JD KS 8C KC QS JC 10C
    - 10D JD 9C QH JC QS QD QC 9D 10S 10H 7S KC KD 8S AS 9S 10C 8C KS
    - 10C 8C 9C QH 8S AS 9S QC 7S 10S 10H 9D KC KD QD JC 10D JD KS QS
    - 10C 8C 9C QH 8S AS 9S 10D 7S 10S QC 9D KC KD QD 10H JD KS QS JC
    - 10C 8C 9C QH 8S AS 9S 10H 7S KS KD JC 10D 9D 10S QD QC JD KC QS
    - 10H 7S KS QH 8S AS 9S QC 8C 10S 10C 9D KC QS JC KD QD 10D JD 9C
idea:
  en: >-
    Lead {10C}. Sepp must follow, and Xaver can only win with {QH} or {QS}, since Vroni would overtrump
    {KD}. So the trick would cost him a high trump, while your side can keep all four of its trumps for
    richer tricks.


    {QC} wins a trick, but draws one of Vroni’s high trumps, while Xaver need only give {KD}. In the line
    below he keeps both {ober:pl}, and your side takes no other trick.
  de: >-
    Spiel {10C:acc} aus. Sepp muss zugeben, und Xaver bekommt den Stich nur mit {QH:dat} oder {QS:dat},
    denn {KD:acc} würde Vroni überstechen. Der Stich kostet ihn also einen hohen Trumpf, und ihr könnt
    alle vier Trümpfe für Stiche mit mehr Augen behalten.


    {QC} macht zwar einen Stich, zieht aber Vroni einen hohen Trumpf, und Xaver braucht nur {KD:acc} zuzugeben.
    In der Folge unten behält er beide {ober:pl}, und ihr macht keinen weiteren Stich.

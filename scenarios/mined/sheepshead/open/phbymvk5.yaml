version: 1
id: phbymvk5
game: sheepshead
kind: open
themes: [which-lead]
difficulty: easy
rating: 920
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - KC 8S QC 7C JH QD
  - KH QS 8H KD AH 9C
  - AC 7D 10C AD 7S 10H
  - 9H 9D KS JC 9S 10D
  - 8C QH 8D 10S 7H JD
  blind: AS JS
  declarer: 0
  bury: KC 8S
  play: QC KD AD 9D 8D JH QS 7D 10D JD 9C AC JC 8C 7C
  target: 61
  nudge:
    en: >-
      Your side gets just one trick. How can you make Vroni put points into it?
    de: >-
      Ihr bekommt nur einen Stich. Wie zwingst du Vroni, Augen hineinzugeben?
  proof:
    lines:
    - KS 10S AS 8H 7S JS AH 10C 9S QH 7H QD KH 10H 9H
    - 9S 10S AS 8H 7S JS AH 10C KS QH 7H QD KH 10H 9H
    - 9S 10S AS 8H 7S JS AH 10C 9H QH 7H QD KH 10H KS
    - 9H 7H QD 8H 10H JS AH 7S KS QH 10S AS KH 10C 9S
idea:
  en: >-
    Your side gets one trick, with Sepp’s {QH:bare}, and it must hold 30 points. Lead {9S}: Vroni has
    to follow with {7S} and is left with {10C} and {10H}. One of them falls on Sepp’s trick, where Xaver
    can add {AH} and you {KS}.


    After {9H}, Vroni keeps {7S} and can throw that on Sepp’s trick. Leading {KS} wastes 4 points that
    you need there.
  de: >-
    Ihr bekommt einen Stich, den Sepp mit {QH:dat} macht, und darin müssen 30 Augen liegen. Spiel {9S:acc}
    aus: Vroni muss {7S:acc} zugeben und hat nur noch {10C:acc} und {10H:acc}. Eine davon fällt in Sepps
    Stich, und ihr könnt {AH:acc} und {KS:acc} schmieren.


    Nach {9H:dat} behält Vroni {7S:acc} und kann {7S:pron,acc} in Sepps Stich abwerfen. Spielst du {KS:acc}
    aus, fehlen dort 4 Augen.

version: 1
id: pbibea4n
game: sheepshead
kind: open
themes: [winning-low]
difficulty: hard
rating: 1620
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - AS 10C 9H JS 9C 7D
  - 10H QS 8H 7S KD 9D
  - 7H AH QD 10D KH JH
  - 9S 10S JD AC KC 8C
  - KS JC 8D AD QC QH
  blind: 7C 8S
  declarer: 4
  bury: KS 8S
  play: 10C KD AH AC 7C 10H 7H JD AD 9H 8C
  target: 61
  nudge:
    en: >-
      Resi and Xaver can both overtrump. How high must you go so that it costs them something?
    de: >-
      Resi und Xaver können beide überstechen. Wie hoch musst du stechen, damit es sie etwas kostet?
  proof:
    lines:
    - QC 9C 8H JH QH JS QS 10D KC 7S QD 9S 8D AS KH 10S JC 7D 9D
    - QH 9C 7S KH QC 7D 9D JH 10S 8D JS QS 10D 9S 8H QD KC JC AS
    - QH 9C 7S KH JC JS QS 10D 9S 8H JH KC 8D AS QD 10S QC 7D 9D
    - QH 9C 7S KH 8D 7D 9D 10D 9S JH KC QC JS QS JC AS 8H QD 10S
    - QH 9C 7S KH 8D 7D 9D 10D 9S JH KC JC JS QS 8H QD 10S QC AS
    - JC 9C 8H QD KH 9S 8D AS 7S QC 7D 9D JH 10S QH JS QS 10D KC
    - 8D 9C 8H 10D KH 9S JC AS QS 7S JH 10S QH 7D QC JS 9D QD KC
idea:
  en: >-
    Trump with {QH}, which shuts out Xaver’s {QD:bare}. Only Resi can go over, and that would cost her
    {QS}, their best trump. You also keep the top trump for a later trick, on which Vroni can put {10S}.


    {JC} is too low. Xaver can overtrump with {QD}, and Resi keeps {QS} for a later trick. If you spend
    {QC} now, {QD} and {QS} can each win a later trick.
  de: >-
    Stich mit {QH:dat}, dann kommt Xaver mit {QD:dat} nicht darüber. Nur Resi kann überstechen, und das
    kostet sie {QS:acc}, den besten Trumpf der Gegner. Den höchsten Trumpf behältst du für einen späteren
    Stich, auf den Vroni {10S:acc} schmieren kann.


    {JC} ist zu klein. Xaver kann mit {QD:dat} überstechen, und Resi behält {QS:acc} für einen späteren
    Stich. Nimmst du jetzt {QC:acc}, können {QD} und {QS} später je einen Stich machen.

version: 1
id: p2rhrwe5
game: sheepshead
kind: open
themes: [which-trump]
difficulty: medium
rating: 1280
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - QS AD KC QC 7D JS
  - QH 8S 10D JD JH 8D
  - 7C 10S 9D AC KS 7S
  - KD JC 9H 8H 8C AS
  - AH QD KH 9S 7H 9C
  blind: 10H 10C
  declarer: 0
  bury: 10C 10H
  play: QC 8D 9D KD QD QS JD 10S JC 9C
  target: 61
  nudge:
    en: >-
      You and Sepp have three trumps each. How do you keep him from drawing your most valuable one?
    de: >-
      Du und Sepp habt je drei Trümpfe. Wie verhinderst du, dass er dir den wertvollsten zieht?
  proof:
    lines:
    - JS QH 7C AS AH JH 7S 8C 9S AD 10D KS 8H 7H 7D 8S AC 9H KH KC
    - JS QH 7C AS AH JH 7S 8C 9S 7D 8S KS 8H 7H AD KC 10D AC 9H KH
    - AD JH 7C AS AH QH 7S 8C 9S 7D 8S KS 8H 7H JS KC 10D AC 9H KH
    - 7D 10D 7C AS AH QH 7S 8C 9S AD 8S KS 8H 7H JS KC JH AC 9H KH
    - KC 10D AC 8C AH JH 7C 8H 9S JS AD QH 7S AS KH 8S KS 9H 7H 7D
    - KC 10D AC 8C AH JH 7C 8H 9S JS 7D QH 7S AS KH 8S KS 9H 7H AD
    - KC 10D AC 8C AH JH 7C 8H 9S AD QH 7S AS KH 7D 8S KS 9H 7H JS
    - KC 10D AC 8C AH JH 7C 8H 9S 7D QH 7S AS KH JS 8S KS 9H 7H AD
    - KC 10D AC 8C AH JH 7C 8H 9S 7D QH 7S AS KH AD 8S KS 9H 7H JS
idea:
  en: >-
    You need to bring {AD} home. Lead {KC}: Sepp must trump, or Resi’s {AC:bare} wins you the game. He
    then has too few trumps to draw {AD}. {JS} works too, since he can beat it only with {QH}.


    {7D} lets Sepp win cheaply with {10D}. He keeps {QH} and {JH}, both higher than {AD}, and can draw
    it.
  de: >-
    Du musst {AD:acc} heimbringen. Spiel {KC:acc} aus: Sepp muss stechen, sonst gewinnt euch Resi mit
    {AC:dat} das Spiel. Danach hat er zu wenige Trümpfe, um {AD:acc} zu ziehen. Auch {JS} reicht, denn
    darüber kommt er nur mit {QH:dat}.


    Nach {7D:dat} macht Sepp den Stich billig mit {10D:dat}. Er behält {QH:acc} und {JH:acc}, beide höher
    als {AD}, und kann {AD:pron,acc} ziehen.

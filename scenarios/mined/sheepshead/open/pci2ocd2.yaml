version: 1
id: pci2ocd2
game: sheepshead
kind: open
themes: [going-high]
difficulty: medium
rating: 1170
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - AS KS KH 7D 7C AD
  - 10H 7H 9D JD 9S AH
  - 10D 8D JH 9C 9H QD
  - JC AC 10S QC 10C KC
  - 8H KD QH QS 8C 7S
  blind: JS 8S
  declarer: 2
  bury: 8S 9H
  play: 7C 9D 9C AC 8C AH 10D 10S 8H KH JH
  target: 61
  proof:
    lines:
    - QC KD 7D JD JC QH AD 9S 8D 7S KS 7H QD 10C JS KC QS AS 10H
    - QC KD 7D JD JC QH AD 9S 8D 7S KS 7H QD KC JS 10C QS AS 10H
    - QC KD 7D JD 10C QH AS 9S 8D 7S KS 7H QD KC JS JC QS AD 10H
    - QC KD 7D JD KC 7S KS 9S QD 8D JC QH AD 10H QS AS 7H JS 10C
    - JC QH AD JD KD 7D 9S JS QC KC 7S KS 7H QD 8D 10C QS AS 10H
idea:
  en: >-
    Win with {QC}, and you can then give Sepp the lead with {JC}. Sooner or later he has to lead {7S}.
    Vroni can trump it, and you can add {10C}.


    If you play {JC} first, Sepp wins and leads trump back. You have to take that trick with {QC} and
    lead {eichel} yourself, with Sepp ready to trump. {10C} no longer gets home.
  de: >-
    Mach den Stich mit {QC:dat}, dann kannst du Sepp mit {JC:dat} ans Spiel bringen. Früher oder später
    muss er {7S:acc} ausspielen. Vroni kann stechen, und du kannst {10C:acc} schmieren.


    Gibst du zuerst {JC:acc}, macht Sepp den Stich und spielt Trumpf nach. Den musst du mit {QC:dat} nehmen
    und selbst {eichel} anspielen, und Sepp kann stechen. {10C:acc} bringst du nicht mehr heim.

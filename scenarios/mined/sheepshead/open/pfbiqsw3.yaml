version: 1
id: pfbiqsw3
game: sheepshead
kind: open
themes: [escaping-schneider, what-to-keep]
difficulty: medium
rating: 1300
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - 7C AH 9S KC 10D 9H
  - QS 7S 8S QH QC 7H
  - AD KS AC 10C 9C JS
  - JD 10S JH KH 10H 7D
  - 8C QD 8D 8H 9D KD
  blind: AS JC
  declarer: 1
  bury: 8S 7S
  play: 10D QH AD 7D 8D QC JS JD 9D KC QS 9C JH
  target: 91
  nudge:
    en: >-
      Resi has one more trump. Which of yours can stand up to it?
    de: >-
      Resi hat noch einen Trumpf. Welcher von deinen kommt darüber?
  proof:
    lines:
    - QD 7C JC KS KH KD 9S AS 10C 10S 8C 9H 7H AC 10H 8H AH
    - KD 7C AS KS 10S QD 9S 8H AH 7H 10C KH 9H JC AC 10H 8C
    - KD 7C AS KS 10S 8C 9S 7H 10C KH 8H AH 9H JC AC 10H QD
    - KD 7C AS KS 10S 8H 9S 7H AC 10H QD AH 8C 9H JC 10C KH
    - KD 7C AS KS 10S 8H 9S 7H AC 10H 8C AH 9H JC 10C KH QD
idea:
  en: >-
    This trick is lost, so give {KD}. You keep {QD}, which beats Resi’s last trump, {JC}. If she leads
    that, you win the trick and can lead {eichel} to Xaver. If not, you can wait for the right moment
    to trump.


    If you give {QD}, Resi can draw {KD} with {JC}. Your side then has no trumps and takes no trick at
    all.
  de: >-
    Der Stich ist verloren, also gib {KD:acc} zu. Du behältst {QD:acc} und kommst damit über Resis letzten
    Trumpf, {JC:acc}. Spielt sie den Trumpf aus, machst du den Stich und kannst Xaver {eichel} bringen.
    Sonst kannst du mit dem Stechen auf den richtigen Moment warten.


    Gibst du {QD:acc} her, kann Resi dir {KD:acc} mit {JC:dat} ziehen. Dann habt ihr keinen Trumpf mehr
    und macht gar keinen Stich.

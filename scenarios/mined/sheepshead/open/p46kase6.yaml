version: 1
id: p46kase6
game: sheepshead
kind: open
themes: [smearing]
difficulty: medium
rating: 1180
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - JC 10S 7D QC 10D 7C
  - KS 8H 7S QD AD KC
  - 7H 10H QS JS 9D JH
  - AC KD 9S 8D AS 10C
  - QH JD AH 8C 9H 8S
  blind: KH 9C
  declarer: 0
  bury: 10S KH
  play: QC QD 9D KD JD 7D AD JH 8D QH 8C 7C KC JS AC 7H
  target: 61
  nudge:
    en: >-
      Resi trumps this trick and can lead {eichel} next. Do you want to have to follow?
    de: >-
      Resi sticht hier und kann danach {eichel} bringen. Willst du da zugeben müssen?
  proof:
    lines:
    - 10C 9H 10D 8H 9C 7S 10H AS 8S JC KS QS 9S AH
    - 10C 9H 10D 8H 9C 7S 10H 9S 8S JC KS QS AS AH
    - AS 9H 10D 8H 9C KS QS 10C AH 10H 9S 8S JC 7S
    - 9S 9H 9C 8H 8S 10D 7S 10H AS JC KS QS 10C AH
idea:
  en: >-
    Schmear {10C}, since Resi will trump. That also leaves you out of {eichel}. When she leads {9C}, you
    play after Vroni: schmear {AS} if Vroni does not trump, and keep it for Resi’s {JC:bare} if she does.


    Schmear {AS} now, and you must follow with {10C} if Vroni trumps that {eichel:adj} lead. After {9S},
    too, only one of your two big cards gets home.
  de: >-
    Schmier {10C:acc}, denn Resi wird stechen. Damit bist du auch in {eichel} frei. Bringt sie {9C:acc},
    bist du nach Vroni dran: Sticht Vroni nicht, schmierst du {AS:acc}. Sonst wartest du damit auf Resis
    Stich mit {JC:dat}.


    Schmierst du jetzt {AS:acc}, musst du {10C:acc} zugeben, falls Vroni {eichel} sticht. Auch nach {9S:dat}
    kommt nur eine deiner zwei großen Karten heim.

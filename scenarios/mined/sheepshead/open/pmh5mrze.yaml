version: 1
id: pmh5mrze
game: sheepshead
kind: open
themes: [smearing]
difficulty: medium
rating: 1310
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - JS 7D QC 9S 9H 8H
  - QH KS AD KH JC 7H
  - KD 8C AC 7C JD AS
  - 10S KC AH 7S 8S 9C
  - 10C 8D 9D QS JH QD
  blind: 10H 10D
  declarer: 4
  bury: 10D 10H
  play: 9S KS AS 7S 8D JH 7D AD JD 8S QD JS QH KD
  target: 61
  nudge:
    en: >-
      You have two cards to schmear. Which of them could the next lead force out of you?
    de: >-
      Du hast zwei Karten zum Schmieren. Welche müsstest du vielleicht schon im nächsten Stich zugeben?
  proof:
    lines:
    - KC 7H 7C AH QS 8H 9D QC JC 8C 10S 9H KH AC 9C 10C
    - 9C 7H 7C AH QS 8H 9D QC JC 8C 10S 9H KH AC KC 10C
    - 10S 7H 7C AH QS 8H 9D QC JC 8C KC 9H KH AC 9C 10C
    - AH 7H 7C KC QS 8H 9D QC JC 8C 10S 9H KH AC 9C 10C
    - AH 7H 7C 9C QS 8H 9D QC JC 8C 10S 9H KH AC KC 10C
    - AH 7H 7C 10S QS 8H 9D QC JC 8C KC 9H KH AC 9C 10C
idea:
  en: >-
    Xaver’s trick is safe, so schmear {AH}. It is your only {herz:adj} card. If Xaver leads {herz} next
    and Sepp trumps, you are free to throw a small card. {10S} can wait for the trick that Resi takes
    with {QC}.


    Schmear {10S} now, or play {KC}, and you must follow with {AH} if Xaver leads {herz}. Sepp can then
    trump and take its 11 points.
  de: >-
    Xavers Stich ist sicher, also schmier {AH:acc}, deine einzige Karte in {herz}. Spielt Xaver danach
    {herz} aus und Sepp sticht, kannst du eine kleine Karte abwerfen. {10S} kann auf den Stich warten,
    den Resi mit {QC:dat} macht.


    Schmierst du jetzt {10S:acc} oder wirfst {KC:acc} ab, musst du {AH:acc} zugeben, wenn Xaver {herz}
    bringt. Dann kann Sepp stechen und sich die 11 Augen holen.

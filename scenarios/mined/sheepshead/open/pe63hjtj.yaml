version: 1
id: pe63hjtj
game: sheepshead
kind: open
themes: [ducking]
difficulty: medium
rating: 1130
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - AH 8S 9S 10H 8D AC
  - KD AD KC QD QC 10S
  - 7C 10D JH KH AS QH
  - 8H JS KS JC 7H JD
  - 9D QS 9H 9C 7S 7D
  blind: 8C 10C
  declarer: 1
  bury: 10C 10S
  play: 8D QC JH JD 7D KD 10D JS QS 8S 9C AC KC 7C JC 7H 9H AH
  target: 61
  nudge:
    en: >-
      In a later trick Sepp may overtrump you. Which lead would stop him, and who can make it?
    de: >-
      Später kann Sepp dich überstechen. Bei welcher Farbe darf er das nicht, und wer kann sie ausspielen?
  proof:
    lines:
    - QD KH 8C AS KS 9D 9S 7S 10H AD QH 8H
    - AD KH 8C AS KS 9D 9S 7S 10H QD QH 8H
    - 8C KH 9S QD AS KS 7S AD QH 8H 9D 10H
    - 8C KH 9S AD AS KS 7S QD QH 8H 9D 10H
idea:
  en: >-
    Throw {8C} and leave Vroni on lead. She can then lead {9S}, and Sepp must follow with {AS}. So you
    can trump with {AD} without fear of his {QH:bare}.


    Trumping with {AD} or {QD} takes a trick that is yours already and puts you on lead. You miss the
    safe {gras:adj} trick, and Sepp can catch your last trump with {QH}.
  de: >-
    Wirf {8C:acc} ab und lass Vroni am Stich. Sie kann dann {9S:acc} ausspielen, und Sepp muss {AS:acc}
    zugeben. So kannst du mit {AD:dat} stechen, ohne {QH:acc} zu fürchten.


    Mit {AD:dat} oder {QD:dat} nimmst du einen Stich, der euch schon gehört, und musst selbst ausspielen.
    Dann bekommst du den sicheren Stich in {gras} nicht, und Sepp kann deinen letzten Trumpf mit {QH:dat}
    fangen.

version: 1
id: pbi75c5a
game: sheepshead
kind: open
themes: [escaping-schneider, letting-a-friend-trump]
difficulty: hard
rating: 1570
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - 8D 7D 9S AS 10D KC
  - AC 9C 9D AD 8S 10C
  - 10H JD 7C KS 7H QC
  - KH KD QS AH JS JH
  - QD 7S 8H 8C JC QH
  blind: 10S 9H
  declarer: 3
  bury: KH 9H
  play: 8D 9D JD JH JC
  target: 91
  nudge:
    en: >-
      In which suit can your side trump while Vroni has to follow?
    de: >-
      Welche Farbe kann deine Partei stechen, während Vroni zugeben muss?
  proof:
    lines:
    - QH 7D AD QC JS KS 10S 7S AS 8S 10D 10C 7C QS QD AH 8H KC 9C 7H KD 8C 9S AC 10H
    - QD 7D AD QC JS KS 10S 7S AS 8S 10D 10C 7C QS QH AH 8H KC 9C 7H KD 8C 9S AC 10H
    - 8C KC 9C 7C KD JS QD 7D AD QC KS 10S 7S AS 8S 10D 10C 7H QS QH AH 8H 9S AC 10H
    - 7S AS 8S KS 10S 7D AD QC JS QD 7C KD 8C KC 9C AH 8H 9S 10C 7H QS QH 10D AC 10H
    - 8H 9S 8S 7H AH JS QH 7D AD QC 10H KD QD KC AC 7S AS 9C KS 10S 10D 10C 7C QS 8C
    - 8H 9S 8S 7H AH JS QH 7D AD QC 10H KD 8C KC 9C QS QD 10D 10C 7C 10S 7S AS AC KS
    - 8H 9S 8S 7H AH JS QH 7D AD QC 10H KD 7S KC 9C QS QD 10D 10C 7C 10S 8C AS AC KS
    - 8H 9S 8S 7H AH JS QD 7D AD QC 10H KD QH KC AC 7S AS 9C KS 10S 10D 10C 7C QS 8C
    - 8H 9S 8S 7H AH JS QD 7D AD QC 10H KD 8C KC 9C QS QH 10D 10C 7C 10S 7S AS AC KS
    - 8H 9S 8S 7H AH JS QD 7D AD QC 10H KD 7S KC 9C QS QH 10D 10C 7C 10S 8C AS AC KS
idea:
  en: >-
    Lead {8H}. Vroni must follow with {AH}, and Resi, who is out of {herz}, can trump it. She can also
    wait, since you are then out of {herz} too: if Xaver later leads {10H} and Vroni trumps with {KD},
    you can overtrump.


    After {QD}, Xaver must play {QC}, his only trump. Two of your side’s high trumps are gone for one
    trick, and Resi’s only trump as well.
  de: >-
    Spiel {8H:acc} aus. Vroni muss {AH:acc} zugeben, und Resi ist in {herz} frei und kann stechen. Sie
    kann auch warten: Dann bist auch du frei und kannst überstechen, falls Xaver später {10H:acc} bringt
    und Vroni mit {KD:dat} sticht.


    Nach {QD:dat} muss Xaver {QC:acc} zugeben, seinen einzigen Trumpf. Zwei eurer hohen Trümpfe gehen
    für einen Stich drauf, und Resis einziger Trumpf dazu.

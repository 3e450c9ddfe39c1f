version: 1
id: patkdret
game: sheepshead
kind: open
themes: [letting-a-friend-trump]
difficulty: hard
rating: 1750
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - 9D JD QH 8H 10C 9H
  - 9C 7H 8C 9S 7D KH
  - JH AS QD 10H QS JC
  - AC QC 8S KD AD 8D
  - KS 10S JS KC AH 7C
  blind: 10D 7S
  declarer: 2
  bury: AS 7S
  play: 8H 7H 10H AD AH
  target: 61
  nudge:
    en: >-
      Your highest trump is sure of a trick. How can you save it until Resi is free to add points?
    de: >-
      Dein höchster Trumpf macht sicher einen Stich. Wie hebst du ihn auf, bis Resi schmieren kann?
  proof:
    lines:
    - QC JS JD 7D JH AC KC 10C 8C 10D QS 8D 10S 9D 9C JC KD 7C QH KH 9H 9S QD 8S KS
    - KD JS 9D 7D 10D 10S 9H 9S QD 8S JH 8D 7C QH KH JD 8C JC QC KC AC KS 10C 9C QS
    - 8D JS 9D 7D 10D 10S 9H 9S QD 8S JH KD 7C QH KH JD 8C JC QC KC AC KS 10C 9C QS
    - AC KC 10C 8C 10D QD 8D JS 9D 7D JH KD 7C QH KH 9H 9C QS 8S 10S JC QC KS JD 9S
    - 8S 10S 9D 9S 10D JH QC JS QH 7D AC KC 10C 8C JC QS 8D KS JD 9C QD KD 7C 9H KH
    - 8S 10S 9D 9S 10D JH KD JS QH 7D JD 8C QD QC 7C AC KC 10C 9C JC QS 8D KS 9H KH
    - 8S 10S 9D 9S 10D JH KD JS QH 7D JD 8C QD 8D KS JC QC 7C 10C KH AC KC 9H 9C QS
    - 8S 10S 9D 9S 10D JH 8D JS QH 7D JD 8C QD KD KS JC QC 7C 10C KH AC KC 9H 9C QS
idea:
  en: >-
    Vroni holds nothing but trumps, so give up the lead cheaply with {G8}. Resi can use up a trump on
    it, while you keep both your low ones. With those you can duck two rounds of trumps. So your top trump
    can wait until Resi has no trump left and can schmear {EZ}.


    Lead {EA}, and Vroni trumps it. Resi has to follow with {EZ}, so both cards are lost at once.
  de: >-
    Vroni hat nur noch Trümpfe, also gib das Ausspiel mit {G8:dat} billig ab. Resi kann dabei einen Trumpf
    loswerden, und du behältst deine beiden kleinen. Mit denen kannst du zwei Trumpfrunden lang darunter
    bleiben. So kann dein höchster Trumpf warten, bis Resi keinen Trumpf mehr hat und {EZ:acc} schmieren
    kann.


    Spielst du {EA:acc} aus, sticht Vroni. Resi muss {EZ:acc} zugeben, und beide Karten sind auf einmal
    weg.

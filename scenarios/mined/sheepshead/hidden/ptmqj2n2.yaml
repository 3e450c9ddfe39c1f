version: 1
id: ptmqj2n2
game: sheepshead
kind: hidden
themes: [keeping-trumps]
difficulty: hard
rating: 1630
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - 8H AS AC JH QD 9S
  - QC 10C KD 8S 7H JD
  - 7C 8D QH AH KS 10H
  - QS 9H KC JS JC 10D
  - 7S KH 8C 7D 9D AD
  blind: 9C 10S
  declarer: 3
  bury: KC 10S
  play: 8H 7H AH 9H KH QH 10D AD JH QC 8S KS JS 7S 9S
  nudge:
    en: >-
      One trump still out ranks between your two. Would you rather play before it or after it?
    de: >-
      Ein Trumpf, der noch draußen ist, steht zwischen deinen beiden. Spielst du lieber vor oder nach
      ihm?
  proof:
    good: {9C: 85}
    poor: {QS: 55, JC: 58}
    lead: {rollouts: 17, solves: 24}
idea:
  en: >-
    Lead {9C}, which will probably lose a trick anyway. If an opponent takes it, he has to lead, and you
    keep {QS} and {JC}. Only {QD} can beat {JC}, and you may now get to see whether it is played before
    you choose your trump.


    {QS} catches {QD} only if it is its holder’s last trump. An opponent with another trump can play that
    one, and beat {JC} later.
  de: >-
    Spiel {9C:acc} aus. Diesen Stich gibst du wohl ohnehin ab. Macht ihn ein Gegner, muss er ausspielen,
    und du hast noch {QS:acc} und {JC:acc}. Über {JC:acc} kommt nur {QD}, und vielleicht siehst du dann,
    ob {QD:pron} fällt, bevor du deinen Trumpf wählst.


    {QS} fängt {QD:acc} nur, wenn {QD:pron} blank ist. Hat ein Gegner noch einen Trumpf daneben, gibt
    er den zu und kann später {JC:acc} überstechen.

version: 1
id: p3rqmcos
game: sheepshead
kind: open
themes: [letting-a-friend-trump]
difficulty: hard
rating: 1540
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - JC AD 9S JD JH 9H
  - 7D QS 8C 8D 8H 10C
  - AC 10D JS 7S AH KS
  - 8S QD KC KH QC QH
  - KD 10H 9D 10S 7H AS
  blind: 9C 7C
  declarer: 3
  bury: KC KH
  play: 9S 7D KS 8S AS
  target: 61
  nudge:
    en: >-
      Vroni can trump one of your suits. What will she have left to lead afterwards?
    de: >-
      Vroni kann eine deiner Farben stechen. Was bleibt ihr danach zum Ausspielen?
  proof:
    lines:
    - QS 10D QC KD JD 7C 9D AD 8C AC JH 8D JS QD 10H QH 10S JC 8H 7S 9C 7H 9H 10C AH
    - 8D JS QD KD JD 7C 9D AD 8C AC JH QS 10D QC 10H QH 10S JC 8H 7S 9C 7H 9H 10C AH
    - 10C AC 7C 9D AD 9H 8H AH QD 10H 9C 7H JD 8C JS 7S QH 10S JH QS 8D 10D QC KD JC
    - 10C AC 7C 9D AD 9H 8H AH QD 10H 9C 7H JD 8C JS 7S QH 10S JH 8D QC KD JC QS 10D
    - 8C AC 7C 9D AD 9H 8H AH QD 10H 9C 7H JD 10C JS 7S QH 10S JH QS 8D 10D QC KD JC
    - 8C AC 7C 9D AD 9H 8H AH QD 10H 9C 7H JD 10C JS 7S QH 10S JH 8D QC KD JC QS 10D
    - 8H AH QD 10H 9H 7C 9D AD 10C AC JD 8D JS QH KD QC 10S JH QS 10D 9C 7H JC 8C 7S
idea:
  en: >-
    Lead {EZ} or {E8}. Resi must follow, and Vroni, who is out of {eichel} and plays last, can overtrump
    Xaver. She then still has {H9} to give up the lead with, so your side need not lead trump.


    Start with {H8}, and Vroni's only fail card is gone. She can still trump {eichel}, but then has to
    lead trump. In the line below, Resi's {ober:pl} take over and catch your best trump.
  de: >-
    Spiel {EZ:acc} oder {E8:acc} aus. Resi muss zugeben, und Vroni, die in {eichel} frei ist und hinten
    sitzt, kann Xaver überstechen. Danach hat sie noch {H9:acc}, um das Ausspiel abzugeben, und ihr müsst
    nicht Trumpf bringen.


    Fängst du mit {H8:dat} an, ist Vronis einzige Fehlkarte weg. Sie kann {eichel} zwar noch stechen,
    muss dann aber Trumpf ausspielen. In der Folge unten übernehmen Resis {ober:pl} und fangen deinen
    besten Trumpf.

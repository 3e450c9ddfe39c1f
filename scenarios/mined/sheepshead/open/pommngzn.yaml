version: 1
id: pommngzn
game: sheepshead
kind: open
themes: [letting-a-friend-trump]
difficulty: medium
rating: 1310
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - JD QD KH 8S JH 7C
  - 7S JS 7H 9S KS 9C
  - KC AC 9H 7D QS 10C
  - AD AS 9D QH 10S 8D
  - 10H JC 10D AH QC KD
  blind: 8C 8H
  declarer: 3
  bury: 10S 8H
  play: 7C 9C AC 8C 10D AH KH 7H 9H AD
  target: 61
  nudge:
    en: >-
      Sepp sits behind you with the highest trump. How do you get to play after him?
    de: >-
      Sepp sitzt mit dem höchsten Trumpf hinter dir. Wie kommst du nach ihm dran?
  proof:
    lines:
    - QH QC JD JS 7D JC JH 7S QS 8D KC 9D KD 8S KS 10H QD 9S 10C AS
    - 9D JC QD JS QS 7D 8D KD JD KS JH 7S KC QH QC 10H 8S 9S 10C AS
    - 8D JC QD JS QS 7D 9D KD JD KS JH 7S KC QH QC 10H 8S 9S 10C AS
    - AS JC 8S KS KC 10H JD 7S 10C QH 8D QC QD JS 7D KD JH 9S QS 9D
    - AS JC 8S KS KC 10H JD 7S 10C 9D QD JS 7D QH QC KD JH 9S QS 8D
    - AS JC 8S KS KC 10H JD 7S 10C 8D QD JS 7D QH QC KD JH 9S QS 9D
idea:
  en: >-
    Lead {AS}, although Sepp can trump it. If he trumps high, your side can let him have the trick. He
    has to lead next, and you play last. Then your {ober} can take a big trick, safe from his {QC:bare}.
    If he does not trump high, your side can take this trick.


    After {8D}, in the line below, Vroni wins with {QS} and has to lead. Now you play before Sepp, and
    he can beat {QH} with {QC}.
  de: >-
    Spiel {AS:acc} aus, obwohl Sepp stechen kann. Sticht er hoch, könnt ihr ihm den Stich lassen. Er muss
    danach ausspielen, und du sitzt hinten. Dann kann {QH} einen großen Stich machen, ohne dass Sepp mit
    {QC:dat} drübergeht. Sticht er nicht hoch, könnt ihr diesen Stich machen.


    Nach {8D:dat} macht Vroni in der Folge unten den Stich mit {QS:dat} und muss ausspielen. Jetzt bist
    du vor Sepp dran, und er kann {QH:acc} mit {QC:dat} überstechen.

version: 1
id: p7k52dcu
game: sheepshead
kind: open
themes: [seeking]
difficulty: hard
rating: 1490
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - AC QS 8S JC 10S 7C
  - 7H JS AS 9S 7S 10C
  - JH JD KH QH 8C 10D
  - 8H 9D 10H 9H 9C KS
  - KD QD AD 8D QC KC
  blind: 7D AH
  declarer: 2
  bury: AH KH
  play: QS JS 7D 9D 8D JC 10C QH 9C QC
  target: 61
  nudge:
    en: >-
      Are your trumps worth more if you lead them, or if Xaver has to play first?
    de: >-
      Sind deine Trümpfe mehr wert, wenn du sie ausspielst oder wenn Xaver vor dir dran ist?
  proof:
    lines:
    - QD 7C AS 10D 10H KC AC 7H 8C 8H 10S 7S JD KS KD JH 9H AD 8S 9S
    - AD 10S 7H JD 8H 8C 9H KC AC 7S 7C 9S 10D KS KD JH 10H QD 8S AS
    - KD 10S 7H 10D 8H JH 9H AD 8S 7S 8C KS KC AC 9S 7C AS JD 10H QD
    - KC AC 7H 8C 8H 10S 7S JD KS QD KD 7C 9S 10D 9H JH 10H AD 8S AS
    - KC AC 7H 8C 8H 10S 7S JD KS AD JH 9H KD 7C 9S 10D 10H QD 8S AS
    - KC AC 7H 8C 8H 10S 7S JD KS KD JH 9H QD 7C AS AD 8S 9S 10D 10H
    - KC AC 7H 8C 8H 10S 7S JD KS KD JH 9H AD 7C 9S 10D 10H QD 8S AS
idea:
  en: >-
    Give up the lead with {EK}. Xaver must follow, and has only trumps left. Now he has to play before
    you, so you can see his trump before you choose yours. That way you can take two trump tricks and
    catch {SZ}.


    Lead {SO}, and you win a rich trick, but Xaver can keep both {unter:pl}. They beat your {SA:bare}
    and {SK:bare}, so you then get no other trick.
  de: >-
    Gib das Ausspiel mit {EK:dat} ab. Xaver muss zugeben und hat dann nur noch Trümpfe. Jetzt ist er vor
    dir dran, und du siehst seinen Trumpf, bevor du deinen wählst. So kannst du zwei Trumpfstiche machen
    und {SZ:acc} fangen.


    Spielst du {SO:acc} aus, machst du einen teuren Stich, aber Xaver kann beide {unter:pl} behalten.
    Die stehen über {SA:dat} und {SK:dat}, und du machst dann keinen Stich mehr.

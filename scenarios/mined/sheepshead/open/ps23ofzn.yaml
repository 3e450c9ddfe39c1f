version: 1
id: ps23ofzn
game: sheepshead
kind: open
themes: [taking-the-trick]
difficulty: hard
rating: 1480
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - 7D 8C QS 9S 8H 7H
  - AS 10C QC KS QD KH
  - JC KD 9C AD AC JS
  - 10D QH 10H 7C JH 7S
  - JD 9D 8D 8S AH KC
  blind: 10S 9H
  declarer: 2
  bury: 9C 10S
  play: 7H KH 9H 10H AH JD
  target: 61
  nudge:
    en: >-
      Who has the better lead to the next trick, you or Sepp?
    de: >-
      Wer kann zum nächsten Stich besser ausspielen, du oder Sepp?
  proof:
    lines:
    - QS QD KD 10D 7D QC JS JH 8D KS AD 7S 8S 9S AC 7C KC 8C 10C JC QH 9D 8H AS
    - QS QD KD 10D 8C 10C AC 7C KC JS JH 8D 7D QC KS AD 7S 8S 9S JC QH 9D 8H AS
    - QS QD KD 10D 9S KS AD 7S 8S AC 7C KC 8C 10C JS JH 8D 7D QC AS JC QH 9D 8H
    - QS QD KD 10D 8H QC AC 7C 8S 10C JS 7S KC 8C JC QH 8D 7D AS JH 9D 9S KS AD
    - 7D QC JS 10D QD JC JH 8D QS 8H AS KD 7C KC AC QH 8S 8C 10C 7S 9D 9S KS AD
idea:
  en: >-
    Take the trick with {GO}: Sepp can stay under, and Xaver can add {SZ}. Now you can lead your {herz:adj}
    for Sepp to trump. Xaver need spend no trump on that, so he keeps two high ones, which can catch Resi's
    {SA:bare}.


    After {S7}, Sepp has to go over with {ober:a}, and then has no good lead. In the line below, a trump
    costs Xaver one of those two, and {SA} takes a trick. A fail card is no better.
  de: >-
    Nimm den Stich mit {GO:dat}: Sepp kann darunter bleiben, und Xaver kann {SZ:acc} schmieren. Jetzt
    kannst du {herz} bringen, damit Sepp sticht. Xaver braucht dafür keinen Trumpf. Er behält zwei hohe
    und kann damit bei Resi {SA:acc} fangen.


    Nach {S7:dat} muss Sepp mit {ober:a,dat} darüber und hat dann kein gutes Ausspiel. In der Folge unten
    kostet sein Trumpf Xaver einen der beiden, und {SA} macht einen Stich. Eine Fehlfarbe ist auch nicht
    besser.

version: 1
id: ptxvgk6y
game: sheepshead
kind: open
themes: [forcing]
difficulty: medium
rating: 1390
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - QS QD AD 9C JS 7H
  - 8H QC 7S JD 8D 8C
  - AH KH 8S 10D KD 9D
  - KS 10H 9H 7C QH 10S
  - AC 9S KC JH 10C 7D
  blind: JC AS
  declarer: 0
  bury: AS 7H
  play: JS 8D 10D QH 7D 7C AC 9C 8C KD
  target: 61
  nudge:
    en: >-
      Your side gets just one more trick. How do you make Resi put points into it too?
    de: >-
      Ihr macht nur noch einen Stich. Wie zwingst du auch Resi, Augen hineinzugeben?
  proof:
    lines:
    - 9D 9H JH QD JD JC QC AH 10S 9S 7S 8S KS 10C AD QS 8H KH 10H KC
    - 8S 10S 9S AD 7S QS JD 9D 9H JH JC QC AH 10H KC 8H KH KS 10C QD
    - 8S 10S 9S AD 7S QS JD 9D 9H JH JC QC KH 10H KC 8H AH KS 10C QD
    - AH 9H JH QD 8H QS JD 9D KS 10C JC QC KH 10S 9S 7S 8S 10H KC AD
    - KH 9H KC AD 8H QS JD 9D KS JH JC QC AH 10S 9S 7S 8S 10H 10C QD
idea:
  en: >-
    Xaver holds only trumps, so you can count only on Vroni’s {QC:bare}, and need 30 points in that trick.
    Lead {8S}: Resi has to follow with {9S}, her only worthless card. Once her trump is drawn, she must
    give Vroni at least {KC}, and that is just enough.


    {AH} is needed for Vroni’s trick; now it is simply trumped. After {KH}, Resi can keep {9S} for that
    trick, and you end 4 points short.
  de: >-
    Xaver hat nur Trümpfe, sicher ist euch also nur Vronis {QC:bare}, und in dem Stich braucht ihr 30
    Augen. Spiel {8S:acc}: Resi muss {9S:acc} zugeben, ihre einzige Karte ohne Augen. Ist ihr Trumpf gezogen,
    muss sie Vroni mindestens {KC:acc} geben, und das reicht genau.


    {AH:acc} brauchst du für Vronis Stich; jetzt wird {AH:pron} nur gestochen. Nach {KH:dat} kann Resi
    {9S:acc} für diesen Stich aufheben, und euch fehlen 4 Augen.

version: 1
id: pzpxpher
game: sheepshead
kind: open
themes: [letting-a-friend-trump]
difficulty: hard
rating: 1570
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - AD 7H 7D 9C 9D 8H
  - 7S KH 10S JD QS 7C
  - QC 8D KC JH QH 9H
  - 10H JS 10C 8S AH AC
  - 10D 8C JC KD 9S QD
  blind: AS KS
  declarer: 2
  bury: KC KS
  play: 7H KH 9H AH 10D
  target: 61
  nudge:
    en: >-
      In which suit must Xaver and Vroni both follow, while someone on your side can trump?
    de: >-
      In welcher Farbe müssen Xaver und Vroni zugeben, während jemand aus deiner Partei stechen kann?
  proof:
    lines:
    - QD 7D JD QH JS QC AC KD 9D QS 8D 8S JC AD 10S 8C 9C 7C AS 10C 10H 9S 8H 7S JH
    - JC 7D JD QH JS QC AC KD 9D QS 8D 8S QD AD 10S 8C 9C 7C AS 10C 10H 9S 8H 7S JH
    - KD 7D QS QC JS QH AC JC 9D JD 8D 8S QD AD 10S 8C 9C 7C AS 10C 10H 9S 8H 7S JH
    - 8C 9C 7C AS AC JS KD 7D QS 8D 10S JH 8S 9S 8H QC 10C JC 9D JD QH 10H QD AD 7S
    - 9S 7D 10S AS 8S 8H 7C 8D 10H QD JC 9D JD QH JS QC AC KD AD QS JH 10C 8C 9C 7S
    - 9S 7D 10S AS 8S 8H 7C 8D 10H QD KD 9D JD JH JS AC 8C 9C QS QC QH 10C JC AD 7S
    - 9S 7D 10S AS 8S 8H 7C 8D 10H QD 8C 9C 7S QH AC JH JS KD AD QS JD QC 10C JC 9D
    - 9S 7D 10S AS 8S 8H 7C 8D 10H JC QD 9D JD QH JS QC AC KD AD QS JH 10C 8C 9C 7S
    - 9S 7D 10S AS 8S 8H 7C 8D 10H JC KD 9D JD JH JS AC 8C 9C QS QC QH 10C QD AD 7S
    - 9S 7D 10S AS 8S 8H 7C 8D 10H JC 8C 9C 7S QH AC JH JS KD AD QS JD QC 10C QD 9D
    - 9S 7D 10S AS 8S 8H 7C 8D 10H KD 8C 9C 7S QH AC JH JS QD AD QS JD QC 10C JC 9D
    - 9S 7D 10S AS 8S 8H 7C 8D 10H 8C JH JS KD AD QS 7S QH 10C JC 9C QC AC QD 9D JD
idea:
  en: >-
    Lead {G9}. Xaver must follow with {GA} and Vroni must follow too, while Sepp is out of {gras}. So
    he can trump low, and Resi can add {GZ}: 21 points. Sepp can then lead {herz}, where you play after
    Xaver and can overtrump him unless he spends {ober:a}.


    After {E8}, Vroni can win with {EA}, and Xaver can throw his {ace:bare} on her trick. Then Sepp can
    no longer catch it.
  de: >-
    Spiel {G9:acc} aus. Xaver muss {GA:acc} zugeben, auch Vroni muss zugeben, und Sepp ist in {gras} frei.
    Er kann also klein stechen, und Resi kann {GZ:acc} schmieren: 21 Augen. Danach kann Sepp {herz} bringen,
    und du sitzt hinter Xaver: Gibt er nicht {ober:a,acc} her, kannst du ihn überstechen.


    Nach {E8:dat} kann Vroni den Stich mit {EA:dat} machen und Xaver {GA:acc} schmieren. Diese Augen kann
    Sepp dann nicht mehr fangen.

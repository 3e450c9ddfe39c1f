version: 1
id: px6oq4wx
game: schafkopf
kind: open
themes: [smearing]
difficulty: medium
rating: 1330
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - H7 SZ S7 G9 EA GZ H8 GK
  - GA SK HA HU G7 SA E7 GO
  - G8 SU HO EO E8 GU S9 SO
  - EU HK S8 E9 EK H9 EZ HZ
  declarer: 2
  play: H8 HU GU EU E9 EA E7 E8 H7 HA EO H9 HO
  target: 61
  nudge:
    en: >-
      Who will take this trick? And can either of your trumps beat Xaver’s?
    de: >-
      Wer macht diesen Stich? Und kommt einer deiner Trümpfe über die von Xaver?
  proof:
    lines:
    - HZ G9 GO GA G8 HK GK S8 S7 SA S9 G7 SU EK GZ SO EZ SZ SK
    - HZ G9 GO GA G8 EZ GK G7 S9 HK GZ S8 SZ SA SU SO EK S7 SK
    - HZ G9 GO GA G8 EZ GK G7 S9 EK GZ S7 SA SU S8 SO HK SZ SK
    - HZ G9 GO GA G8 EZ GK G7 S9 S8 GZ S7 SA SU EK SO HK SZ SK
    - HZ G9 GO GA G8 EK GK G7 S9 HK GZ S8 SZ SA SU SO EZ S7 SK
    - HZ G9 GO GA G8 S8 GK SA S9 EZ S7 G7 SU EK GZ SO HK SZ SK
    - HK G9 GO GA G8 EZ GK G7 SU S8 GZ SO HZ SZ SK S9 EK S7 SA
idea:
  en: >-
    Resi plays last and takes this trick with {GO}, so smear {HZ} while it is safe. Xaver’s {SO:bare}
    and {SU:bare} beat both of your trumps, so keep the one that costs less if he draws it.


    If you play {HK}, you are left with {HZ}, which Xaver threatens to draw. If you put it on Resi’s {GA:bare}
    first, you cannot smear {EZ} there. Both ways you fall short.
  de: >-
    Resi sitzt hinten und macht den Stich mit {GO:dat}, also schmier {HZ:acc}, solange das sicher ist.
    Mit {SO:dat} und {SU:dat} steht Xaver über deinen beiden Trümpfen. Behalte also den, der weniger kostet,
    wenn er ihn zieht.


    Gibst du {HK:acc} zu, bleibt dir {HZ}, und Xaver droht {HZ:pron,acc} zu ziehen. Stichst du vorher
    damit, wenn Resi {GA:acc} bringt, kannst du dort {EZ:acc} nicht schmieren. Beides reicht nicht.

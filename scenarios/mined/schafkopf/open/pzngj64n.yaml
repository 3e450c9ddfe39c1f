version: 1
id: pzngj64n
game: schafkopf
kind: open
themes: [cashing]
difficulty: easy
rating: 720
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - EU E9 EA H8 GA G7 EK E7
  - H9 HU SZ S8 S7 HA SU HK
  - G9 SO E8 EZ S9 HO GU H7
  - SK GO GK GZ HZ SA EO G8
  declarer: 1
  play: GA HA G9 GZ SU H7 GO H8 EO EU HK GU HZ G7 HU SO HO G8 EA H9
  target: 61
  nudge:
    en: >-
      No trumps are left. In which order can your side take all three tricks?
    de: >-
      Trumpf ist keiner mehr im Spiel. In welcher Reihenfolge macht ihr alle drei Stiche?
  proof:
    lines:
    - EZ GK EK S7 E8 SK E9 S8 E7 SZ S9 SA
    - EZ GK EK S7 S9 SA E7 SZ SK E9 S8 E8
    - E8 GK E9 S7 EK S8 EZ SK S9 SA E7 SZ
    - S9 SA E7 SZ GK E9 S7 E8 SK EK S8 EZ
idea:
  en: >-
    Only you and Resi hold {eichel}. Lead {EZ} first, then {E8}: Resi can overtake it and take the last
    trick with her third card of the suit.


    {S9} gives the others the lead, and your side never gets it back. Starting with {E8} fails too: {EZ}
    then wins the second round of the suit, and you must lead {schellen} after all.
  de: >-
    Nur du und Resi habt noch {eichel}. Spiel zuerst {EZ:acc}, dann {E8:acc}: Resi kann übernehmen und
    mit ihrer dritten Karte der Farbe auch den letzten Stich machen.


    Mit {S9:dat} kommen die anderen ans Ausspiel, und ihr bekommt es nie zurück. Auch {E8} zuerst reicht
    nicht: Dann macht {EZ} den zweiten Stich in der Farbe, und du musst doch {schellen} bringen.

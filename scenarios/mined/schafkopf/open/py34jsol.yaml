version: 1
id: py34jsol
game: schafkopf
kind: open
themes: [keeping-trumps]
difficulty: medium
rating: 1340
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - G7 HA EZ GK SK HK E8 H8
  - EK SA GU HO EU S8 GA H9
  - SZ S7 HU GZ H7 S9 EO GO
  - G8 HZ E7 SO E9 G9 EA SU
  declarer: 1
  play: E8 EK H7 EA S7 HZ SK SA SO H8 H9 HU
  target: 61
  nudge:
    en: >-
      Which suit must both opponents still follow, and for how long?
    de: >-
      Welche Farbe müssen noch beide Gegner zugeben, und wie lange noch?
  proof:
    lines:
    - SU HK GU GO SZ E7 HA S8 EZ EU GZ E9 GA EO G8 GK S9 G9 G7 HO
    - E9 EZ S8 GZ GK GA GO G8 EO SU HA GU S9 E7 G7 EU HO SZ G9 HK
    - E7 EZ S8 GZ GK GA GO G8 EO SU HA GU S9 E9 G7 EU HO SZ G9 HK
    - G9 GK GA GZ S8 SZ SU G7 E7 EZ GU GO S9 G8 HK HO EU EO E9 HA
    - G9 GK GA GZ S8 SZ E9 HA EZ GU GO E7 EO SU HK EU S9 G8 G7 HO
    - G9 GK GA GZ S8 SZ E7 HA EZ GU GO E9 EO SU HK EU S9 G8 G7 HO
    - G9 GK GA GZ S8 SZ G8 HA EZ GU GO E7 EO SU HK EU S9 E9 G7 HO
    - G8 G7 GA GZ S8 SZ SU GK E7 EZ GU GO S9 E9 HK HO EU EO G9 HA
    - G8 G7 GA GZ S8 SZ E9 HA EZ GU GO E7 EO SU HK EU S9 G9 GK HO
    - G8 G7 GA GZ S8 SZ E7 HA EZ GU GO E9 EO SU HK EU S9 G9 GK HO
    - G8 G7 GA GZ S8 SZ G9 HA EZ GU GO E7 EO SU HK EU S9 E9 GK HO
idea:
  en: >-
    Lead {G9} or {G8} while both opponents must follow. Xaver’s only {gras:adj} card is {GZ}, so it falls
    under Resi’s {GA:bare}.


    If you lead {E9}, Xaver can throw {GZ} on that trick. He is then out of {gras} and can trump {GA}.
    After {SU} he can get rid of {GZ} in time as well.
  de: >-
    Spiel {G9:acc} oder {G8:acc} aus, solange beide Gegner zugeben müssen. Xaver hat in {gras} nur {GZ:acc},
    und Resi fängt {GZ:pron,acc} mit {GA:dat}.


    Spielst du {E9:acc} aus, kann Xaver {GZ:acc} abwerfen. Dann ist er in {gras} frei und kann {GA:acc}
    stechen. Auch nach {SU:dat} kann er {GZ:acc} rechtzeitig loswerden.

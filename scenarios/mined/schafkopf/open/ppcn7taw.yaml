version: 1
id: ppcn7taw
game: schafkopf
kind: open
themes: [seeking]
difficulty: easy
rating: 850
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - HA HO EO S7 G8 HZ GO GA
  - S9 E9 G7 EA H9 E7 SK EU
  - EZ H8 S8 SA E8 EK GZ H7
  - GU HU HK G9 SU SZ GK SO
  declarer: 0
  play: EO H9 H7 HK GO EU H8 SU HO G7 GZ HU HZ SK S8 GU SO HA S9 E8
  target: 61
  nudge:
    en: >-
      Who could be left with only one suit, and have to lead it to Resi?
    de: >-
      Wer hätte nur noch eine Farbe und müsste sie Resi bringen?
  proof:
    lines:
    - GK GA E7 EZ G8 EA EK G9 SZ S7 E9 SA
    - G9 GA E7 EZ G8 EA EK GK SZ S7 E9 SA
    - SZ S7 E7 SA EK GK GA EA E9 EZ G9 G8
    - SZ S7 E7 SA EK G9 GA EA E9 EZ GK G8
idea:
  en: >-
    Lead {SZ}. Xaver must win with {SA} and then has only {eichel} to lead. Resi plays last to that trick,
    so she can save {EA} for the trick that holds Sepp’s {GA:bare}.


    After {G9}, Sepp can get {GA} home at once, and Xaver can add {EZ}. Resi then catches neither.
  de: >-
    Spiel {SZ:acc} aus. Xaver muss den Stich mit {SA:dat} machen und kann dann nur noch {eichel} bringen.
    Resi sitzt hinten und kann {EA:acc} für den Stich aufheben, in den Sepp {GA:acc} gibt.


    Nach {G9:dat} kann Sepp {GA:acc} gleich heimbringen und Xaver {EZ:acc} schmieren. Dann fängt Resi
    keine der beiden Karten.

version: 1
id: ptxjpaka
game: schafkopf
kind: open
themes: [trump-in-defence]
difficulty: medium
rating: 1340
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - GU S8 EO EZ H8 E9 E8 H9
  - GK EK HU HO GO EU S9 E7
  - HZ SO GA GZ G8 G9 G7 EA
  - S7 SK H7 SA HA SU HK SZ
  declarer: 0
  play: EO HU HZ HA H8 EU SO H7 EA HK E8 E7 S7 S8 S9 GA
  target: 61
  nudge:
    en: >-
      Sepp’s long suit could take tricks. What has to happen first?
    de: >-
      Sepps lange Farbe könnte Stiche machen. Was muss vorher passieren?
  proof:
    lines:
    - GO G7 SU H9 HO G8 SK GU EK G9 SZ EZ E9 GK GZ SA
    - GO G7 SU H9 HO G8 SK GU GK GZ SZ E9 G9 SA EZ EK
    - GO G7 SU H9 EK G8 SZ EZ E9 GK G9 SA GU HO GZ SK
    - GO G7 SU H9 GK G8 SZ GU EZ EK G9 SA E9 HO GZ SK
    - HO G7 SU H9 GO G8 SK GU EK G9 SZ EZ E9 GK GZ SA
    - HO G7 SU H9 GO G8 SK GU GK GZ SZ E9 G9 SA EZ EK
    - HO G7 SU H9 EK G8 SZ EZ E9 GK G9 SA GU GO GZ SK
    - HO G7 SU H9 GK G8 SZ GU EZ EK G9 SA E9 GO GZ SK
    - EK G7 SZ EZ E9 GK G8 SA H9 HO GZ SU GO G9 SK GU
    - GK G7 SZ GU EZ EK G8 SA E9 HO GZ SK GO G9 SU H9
idea:
  en: >-
    Lead {GO} or {HO}, and then the other. Those two rounds draw all three trumps of the other side. Then
    lead your {gras:adj} card. Sepp can overtake with {GZ}, and as nobody can trump any more, his {gras:adj}
    cards then take the last two tricks.


    {EK} lets Xaver take a trick with {EZ}, and Resi can smear on it. {GK} at once is too soon: Xaver
    and Resi are both out of {gras} and can trump.
  de: >-
    Spiel {GO:acc} und {HO:acc} aus, egal in welcher Reihenfolge. Damit ziehst du der anderen Partei alle
    drei Trümpfe. Dann bringst du {GK:acc}. Sepp kann mit {GZ:dat} übernehmen, und weil niemand mehr einen
    Trumpf hat, macht er so mit {gras} die letzten zwei Stiche.


    Auf {EK:acc} kann Xaver den Stich mit {EZ:dat} machen, und Resi kann schmieren. Für {GK:acc} ist es
    noch zu früh: Xaver und Resi sind in {gras} frei und können stechen.

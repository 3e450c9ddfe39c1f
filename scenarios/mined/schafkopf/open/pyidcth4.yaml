version: 1
id: pyidcth4
game: schafkopf
kind: open
themes: [which-lead]
difficulty: medium
rating: 1130
question:
  ask: open-ending
  contract: wenz
  hands:
  - G8 S7 SO GK EK S9 GZ SA
  - E8 G9 E9 H9 GU SK EA HA
  - HO EO G7 E7 GO GA H8 EZ
  - S8 H7 SU HU SZ HZ EU HK
  declarer: 3
  play: SA SK EZ S8 EK E8 E7 SU EU S7 GU H8 SZ S9 G9 G7
  target: 61
  nudge:
    en: >-
      Resi will get a trick in your long suit. How do you get the lead back afterwards?
    de: >-
      Resi bekommt einen Stich in deiner langen Farbe. Wie kommst du danach wieder ans Spiel?
  proof:
    lines:
    - HU G8 H9 EO H7 GZ HA HO EA GA HK GK E9 GO HZ SO
    - HZ GZ HA HO EA EO HU G8 HK SO H9 GO H7 GK E9 GA
    - HZ GZ HA HO EA EO HU G8 H7 GK H9 GA E9 GO HK SO
    - HZ GZ HA HO EA EO HK GK H9 GA H7 SO E9 GO HU G8
    - HZ GZ HA HO EA EO H7 GK E9 GO HU G8 HK SO H9 GA
    - HK SO H9 HO HU G8 E9 EO H7 GZ HA GA EA GO HZ GK
    - HK SO H9 HO HZ GZ HA GA EA EO HU G8 H7 GK E9 GO
    - HK SO H9 HO H7 GZ HA GA EA EO HU G8 HZ GK E9 GO
    - HK SO H9 HO H7 GZ HA GA EA EO HZ GK E9 GO HU G8
    - H7 GZ H9 HO EO HU G8 E9 HK GK HA GA EA GO HZ SO
idea:
  en: >-
    Lead {HK} or {HZ}, to force out Resi’s {HA:bare} while you still have {HU}. Whenever she takes her
    trick, your trump can bring you back in to play your remaining {herz:adj} cards.


    {HU} has no trump to draw, and without it you never get the lead back once Resi has won. {H7} lets
    Xaver win with {HO}. If you then trump to get back in, your trump is gone while Resi still holds {HA}.
  de: >-
    Spiel {HK:acc} oder {HZ:acc} aus, um Resis {HA:bare} herauszuholen, solange du {HU:acc} noch hast.
    Wann immer sie ihren Stich macht, kommst du mit deinem Trumpf wieder dran und kannst dein restliches
    {herz} spielen.


    Mit {HU:dat} gibt es keinen Trumpf zu ziehen, und ohne {HU:pron,acc} kommst du nach Resis Stich nicht
    mehr ans Spiel. Nach {H7:dat} macht Xaver den Stich mit {HO:dat}. Stichst du dann, ist dein Trumpf
    weg, und Resi hat {HA:acc} immer noch.

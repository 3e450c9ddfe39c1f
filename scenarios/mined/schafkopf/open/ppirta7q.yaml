version: 1
id: ppirta7q
game: schafkopf
kind: open
themes: [escaping-schneider, winning-low]
difficulty: medium
rating: 1330
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - GO HK G9 GZ EA E8 HZ E9
  - H9 SU SZ S9 EZ EO HA E7
  - G7 SO S8 H7 GK S7 GU EK
  - GA EU SA H8 SK HU G8 HO
  declarer: 1
  play: GO HA H7 H8 HK H9 GU EU GA G9 SU G7 S9 S7
  target: 91
  nudge:
    en: >-
      Can you win this trick at all? And which card of the suit does Resi still hold?
    de: >-
      Kannst du diesen Stich überhaupt machen? Und welche Karte der Farbe hat Resi noch?
  proof:
    lines:
    - SA HZ GZ EZ GK G8 EA E7 EK HO SK E8 SZ S8 EO SO HU E9
    - SK HZ GZ SZ GK G8 EA E7 EK HO HU E8 EO SO EZ S8 SA E9
    - SK HZ GZ SZ GK G8 EA E7 EK HO SA E8 EO S8 EZ SO HU E9
    - SK HZ GZ SZ GK G8 EA E7 EK HU HO E8 EO SO EZ S8 SA E9
    - SK HZ GZ SZ GK G8 EA E7 EK HU SA E8 EO S8 EZ SO HO E9
    - SK HZ GZ SZ GK G8 EA E7 EK SA E8 EZ SO HO HU E9 EO S8
idea:
  en: >-
    Sepp is out of {schellen} and can trump, so give only {SK}. You keep {SA} above Resi’s {SZ:bare}.
    If she throws {ten:the} away, she can stop {SA} only with {EO}, and then your side has the highest
    trumps.


    If you play {SA} now, Sepp can simply trump it. Resi’s {ten} then ranks above {SK}, and she can save
    {EO} for the last trick.
  de: >-
    Sepp ist in {schellen} frei und kann stechen, also gib nur {SK:acc} zu. Mit {SA:dat} bleibst du über
    Resis {SZ:bare}. Wirft sie {SZ:acc} ab, kann sie {SA:acc} nur mit {EO:dat} stechen, und dann habt
    ihr die höchsten Trümpfe.


    Gibst du jetzt {SA:acc} zu, kann Sepp {SA:pron,acc} einfach stechen. Danach steht {SZ} über {SK:dat},
    und Resi kann {EO:acc} für den letzten Stich aufheben.

version: 1
id: pvjjmeb6
game: schafkopf
kind: open
themes: [letting-a-friend-trump]
difficulty: medium
rating: 1240
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - HK G7 GA HU H9 GO EZ S7
  - S9 EK S8 E7 EU E8 HA GU
  - G9 SU GK H7 EA SZ SK HO
  - GZ SO SA HZ H8 E9 G8 EO
  declarer: 3
  play: EZ E7 EA E9 HO H8 GO HA GA EK G9 G8
  target: 61
  proof:
    lines:
    - HU GU H7 SO EO H9 EU SU HZ HK E8 SZ SA S7 S8 SK GZ G7 S9 GK
    - HK GU H7 SO EO H9 EU SU SA S7 S8 SZ GZ G7 E8 GK HZ HU S9 SK
    - H9 GU H7 SO EO HK EU SU SA S7 S8 SZ GZ G7 E8 GK HZ HU S9 SK
    - G7 GU GK GZ E8 H7 SA HU S7 S8 SZ HZ EO H9 EU SU SO HK S9 SK
    - G7 GU GK GZ E8 H7 SA HK S7 S8 SZ HZ EO H9 EU SU SO HU S9 SK
    - G7 GU GK GZ E8 H7 SA H9 S7 S8 SZ HZ EO HK EU SU SO HU S9 SK
    - G7 GU GK GZ E8 H7 SA S7 SU SO HU EU EO H9 S8 SZ HZ HK S9 SK
    - G7 GU GK GZ E8 H7 SA S7 SU SO HK EU EO HU S8 SZ HZ H9 S9 SK
    - G7 GU GK GZ E8 H7 SA S7 SU SO HK EU EO H9 S8 SZ HZ HU S9 SK
    - G7 GU GK GZ E8 H7 SA S7 SU SO H9 EU EO HU S8 SZ HZ HK S9 SK
    - G7 GU GK GZ E8 H7 SA S7 SU SO H9 EU EO HK S8 SZ HZ HU S9 SK
    - S7 S8 SZ SA EO H9 GU H7 SO HK EU SU GZ G7 E8 GK HZ HU S9 SK
idea:
  en: >-
    Lead {G7}. Sepp is out of {gras} and can trump, while Resi and Xaver have to follow with {GK} and
    {GZ}. That brings 16 points.


    It has to be now. After {S7}, Xaver wins with {SA} and can draw both of Sepp’s trumps with {EO} and
    {SO}. Then Sepp can no longer trump, and {GZ} can take a trick.
  de: >-
    Spiel {G7:acc} aus. Sepp hat kein {gras} und kann stechen, Resi und Xaver müssen {GK:acc} und {GZ:acc}
    zugeben. Das bringt 16 Augen.


    Es muss jetzt sein. Nach {S7:dat} macht Xaver den Stich mit {SA:dat} und kann mit {EO:dat} und {SO:dat}
    beide Trümpfe von Sepp ziehen. Dann sticht Sepp nichts mehr, und {GZ} kann durchgehen.

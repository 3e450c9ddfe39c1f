version: 1
id: pxeykfam
game: schafkopf
kind: open
themes: [letting-a-friend-trump]
difficulty: medium
rating: 1370
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - GK G7 EO HO SK E9 GU H7
  - S7 SO H8 EK S8 EU EA S9
  - HZ SZ G8 HK GA HA GZ H9
  - E7 HU EZ SA E8 SU G9 GO
  declarer: 0
  play: EO H8 H9 SU GU EU HA GO HU H7 SO HZ
  target: 61
  nudge:
    en: >-
      Sepp cannot trump the called suit yet. How can you change that?
    de: >-
      Noch kann Sepp die gerufene Farbe nicht stechen. Wie änderst du das?
  proof:
    lines:
    - EA SZ E7 E9 EK G8 EZ G7 E8 GK S7 GZ G9 SK S8 GA HK SA HO S9
    - EA SZ E7 E9 S9 HK SA SK GA G9 G7 EK GZ E8 GK S7 G8 EZ HO S8
    - EA SZ E7 E9 S8 HK SA SK GA G9 G7 EK GZ E8 GK S7 G8 EZ HO S9
    - EA SZ E7 E9 S7 HK SA SK GA G9 G7 EK GZ E8 GK S8 G8 EZ HO S9
    - EK HK E7 E9 GZ G9 G7 EA GA E8 GK S7 SZ SA SK S8 EZ HO S9 G8
    - S9 SZ SA SK G9 G7 EA GA GZ E7 GK EK G8 E8 E9 S7 HK EZ HO S8
    - S8 SZ SA SK G9 G7 EA GA GZ E7 GK EK G8 E8 E9 S7 HK EZ HO S9
    - S7 SZ SA SK G9 G7 EA GA GZ E7 GK EK G8 E8 E9 S8 HK EZ HO S9
idea:
  en: >-
    Lead {EA} first. Both opponents must follow, and Sepp can add {SZ}, his only {schellen:adj} card.
    When you then lead {schellen}, he can trump the called {ace} with {HK}, and Xaver must follow.


    {S7} seeks it one trick too soon. Sepp must still follow with {SZ}, and Resi takes that with {SA}.
  de: >-
    Spiel zuerst {EA:acc}. Resi und Xaver müssen zugeben, und Sepp kann {SZ:acc} schmieren, seine einzige
    Karte in {schellen}. Suchst du danach, kann er {SA:acc} mit {HK:dat} stechen, und Xaver muss zugeben.


    Mit {S7:dat} suchst du einen Stich zu früh. Sepp muss noch {SZ:acc} zugeben, und Resi macht den Stich
    mit {SA:dat}.

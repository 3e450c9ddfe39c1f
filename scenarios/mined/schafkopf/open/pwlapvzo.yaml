version: 1
id: pwlapvzo
game: schafkopf
kind: open
themes: [what-to-keep]
difficulty: hard
rating: 1420
question:
  ask: open-ending
  contract: solo-E
  hands:
  - E8 H9 HU GA G8 SK G9 GO
  - EZ EO E9 SA HO SO EA HZ
  - GU E7 H8 SU S8 HA EU GK
  - SZ EK G7 H7 S9 S7 HK GZ
  declarer: 1
  play: GA EA GK G7 EO E7 EK E8 HO SU H7 HU E9 GU
  target: 61
  nudge:
    en: >-
      Sepp takes this trick. Which suit will he lead, and do you want to follow it?
    de: >-
      Den Stich macht Sepp. Welche Farbe bringt er dann, und willst du sie zugeben müssen?
  proof:
    lines:
    - GZ GO G8 HZ HA HK G9 EZ EU SZ H8 S7 H9 SO SA S8 S9 SK
    - GZ GO G8 HZ HA HK G9 EZ EU S9 H8 S7 H9 SO SA S8 SZ SK
    - GZ GO G8 HZ HA HK G9 EZ EU S7 H8 S9 H9 SO SA S8 SZ SK
    - GZ GO G8 HZ HA SZ G9 EZ EU HK H8 S7 H9 SO SA S8 S9 SK
    - GZ GO G8 HZ HA SZ G9 EZ EU S9 H8 HK H9 SO SA S8 S7 SK
    - GZ GO G8 HZ HA SZ G9 EZ EU S7 H8 HK H9 SO SA S8 S9 SK
    - GZ GO G8 HZ HA S9 G9 EZ EU SZ H8 HK H9 SO SA S8 S7 SK
    - GZ GO G8 HZ HA S7 G9 EZ EU SZ H8 HK H9 SO SA S8 S9 SK
    - HK GO G8 HZ S8 GZ SZ SK SA EU HA S7 H9 EZ SO H8 S9 G9
    - SZ GO G8 HZ S8 GZ S7 SK SA EU HA HK H9 EZ SO H8 S9 G9
    - S9 GO G8 HZ S8 GZ SZ SK SA EU HA HK H9 EZ SO H8 S7 G9
    - S7 GO G8 HZ S8 GZ SZ SK SA EU HA HK H9 EZ SO H8 S9 G9
idea:
  en: >-
    Smear {GZ}, your only {gras:adj} card. Sepp can then lead {gras}, and lead it again if nobody trumps.
    Resi plays before Xaver and you. Both of you are out of the suit, so you can see what she does before
    you smear.


    {SZ} brings the same points now. But if Sepp then leads {gras}, you must overtake him with {GZ}. In
    the line below he never gets to lead the suit again.
  de: >-
    Schmier {GZ:acc}, deine einzige Karte in {gras}. Dann kann Sepp {gras} bringen, und wenn niemand sticht,
    gleich noch einmal. Resi muss vor Xaver und dir spielen. Ihr seid beide frei und seht erst, was sie
    tut, bevor ihr schmiert.


    {SZ} bringt jetzt gleich viele Augen. Spielt Sepp dann aber {gras} aus, musst du mit {GZ:dat} darüber.
    In der Folge unten kann er die Farbe kein zweites Mal bringen.

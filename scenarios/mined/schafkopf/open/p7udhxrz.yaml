version: 1
id: p7udhxrz
game: schafkopf
kind: open
themes: [smearing]
difficulty: medium
rating: 1160
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - GA H7 GU EU S7 GK SA EK
  - GO G9 S9 EO EA E8 HU HA
  - HK S8 SZ EZ E9 HO SK SU
  - HZ GZ G7 E7 SO H8 G8 H9
  declarer: 1
  play: EU GO HK H8 EO SU H9 H7 HU HO HZ GU S8 E7 SA S9 S7 G9 SZ
  target: 61
  nudge:
    en: >-
      The trick is already Xaver’s. Which of your points will get no better chance?
    de: >-
      Der Stich gehört schon Xaver. Für welche deiner Augen kommt keine bessere Gelegenheit?
  proof:
    lines:
    - SO G7 GA E8 E9 EK EA EZ G8 HA SK GZ GK
    - GZ SK SO EK E8 G7 GA EA E9 GK HA EZ G8
    - GZ SK G8 EK HA EA EZ SO GK G7 GA E8 E9
    - GZ SK G8 EK HA EA EZ G7 GK E8 E9 SO GA
    - GZ SK G7 EK HA EA EZ SO GK G8 GA E8 E9
    - GZ SK G7 EK HA EA EZ G8 GK E8 E9 SO GA
    - G8 SK G7 EK HA EA EZ SO GK GZ GA E8 E9
    - G7 SK G8 EK HA EA EZ SO GK GZ GA E8 E9
idea:
  en: >-
    Add {GZ}. You play last, and the trick is Xaver’s, so those ten points are safe; in its own suit the
    card would lose to Sepp’s {GA:bare}. You keep {SO}, which can later catch one of Resi’s high cards.


    {SO} now spends your only trump on a trick that is already your side’s. {G8} keeps the trump, but
    misses the ten points.
  de: >-
    Schmier {GZ:acc}. Du sitzt hinten, und der Stich gehört Xaver, also sind die zehn Augen sicher; in
    der eigenen Farbe käme Sepp mit {GA:dat} darüber. Du behältst {SO:acc} und kannst damit später eine
    von Resis hohen Karten fangen.


    Nimmst du {SO:acc} jetzt, ist dein einziger Trumpf für einen Stich weg, der euch schon gehört. Mit
    {G8:dat} behältst du den Trumpf, aber die zehn Augen fehlen.

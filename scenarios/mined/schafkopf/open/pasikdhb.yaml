version: 1
id: pasikdhb
game: schafkopf
kind: open
themes: [cashing]
difficulty: easy
rating: 720
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - HK S7 HU GU E8 HZ EZ H7
  - H9 GA EK SZ HA SK EO GO
  - G8 S9 SO E9 EA GZ GK EU
  - SU S8 G7 H8 HO SA G9 E7
  declarer: 0
  play: HU H9 EU HO SU H7 HA SO S9 SA S7 SK H8 HK GO EA GA G8 G7 HZ
  target: 61
  nudge:
    en: >-
      Everyone still holds a card of one suit. And what do you need your trump for?
    de: >-
      Eine Farbe haben noch alle. Und wofür brauchst du deinen Trumpf?
  proof:
    lines:
    - GU EO GZ E7 SZ GK S8 E8 EK E9 G9 EZ
    - EZ EK E9 E7 GU EO GZ S8 SZ GK G9 E8
    - EZ EK E9 E7 E8 SZ GK S8 GU EO GZ G9
    - E8 EK E9 E7 EO GZ S8 GU SZ GK G9 EZ
idea:
  en: >-
    Lead {EZ}: it is the highest of its suit, and everyone must follow. Then you can lead {E8}, the last
    of the suit. If Sepp trumps it, your {GU:bare} takes the last trick; if he does not, {E8} wins its
    trick.


    If you lead {GU}, it falls to {EO}. You then have no trump left to stop Sepp’s {SZ:bare}.
  de: >-
    Spiel {EZ:acc} aus: Höher ist in der Farbe nichts mehr, und alle müssen zugeben. Dann kannst du {E8:acc}
    bringen, die letzte Karte der Farbe. Sticht Sepp, macht {GU} den letzten Stich; sticht er nicht, geht
    {E8} durch.


    Spielst du {GU:acc} aus, fällt {GU:pron} unter {EO:acc}. Dann hast du keinen Trumpf mehr, um {SZ:acc}
    zu stechen.

version: 1
id: pxb2g2am
game: schafkopf
kind: open
themes: [making-a-void]
difficulty: medium
rating: 1030
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - E9 EZ EK G8 HA S8 GO SA
  - GK G7 HU GA E8 HO SK EO
  - H8 E7 GZ SU S7 S9 HK SO
  - H7 G9 SZ GU EA EU HZ H9
  declarer: 3
  play: GO EO HK H7 SK S7 SZ SA HA HO H8 H9 GA GZ G9 G8 G7
  target: 61
  nudge:
    en: >-
      Sepp has one card that is no trump. How can you keep it from taking a trick?
    de: >-
      Sepp hat eine Karte, die kein Trumpf ist. Wie verhinderst du, dass sie einen Stich macht?
  proof:
    lines:
    - SO HZ S8 S9 GU EZ E8 EU EK HU SU EA E9 GK E7
    - SU GU EZ EU S8 HU SO S9 HZ EK E8 EA E9 GK E7
    - E7 HZ EZ EU S8 HU SO SU GU EK E8 EA E9 GK S9
    - E7 HZ EZ EU S8 HU SO S9 EA E9 GK SU GU EK E8
    - E7 HZ EZ EU S8 HU SU EA E9 E8 SO S9 GU EK GK
    - S9 HZ EZ EU S8 HU SU EA EK E8 E7 GU E9 GK SO
idea:
  en: >-
    Throw {E7}, your only {eichel:adj} card. Now Sepp cannot get {EA} home: if he leads it, you can trump.
    If he leads trumps first, you can win with the top trump and lead {schellen}, keeping your last trump
    for {EA}.


    If you throw {S9}, you still have to follow to {eichel}. Sepp can then take 15 points with {EA}.
  de: >-
    Wirf {E7:acc} ab, deine einzige {eichel}-Karte. Jetzt bringt Sepp {EA:acc} nicht mehr heim: Spielt
    er {EA:pron,acc} aus, kannst du stechen. Spielt er erst Trumpf, kannst du den höchsten Trumpf nehmen,
    {schellen} bringen und deinen letzten Trumpf für {EA:acc} aufheben.


    Wirfst du {S9:acc} ab, musst du {eichel} noch zugeben. Sepp kann dann mit {EA:dat} 15 Augen holen.

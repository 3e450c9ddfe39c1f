version: 1
id: powprkif
game: schafkopf
kind: open
themes: [holding-back]
difficulty: easy
rating: 980
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - EO G8 SZ SU E7 HZ GK G7
  - HA HU H8 HK SO EK SA S8
  - E8 E9 EZ GO GZ G9 EA SK
  - EU GA GU S7 H7 H9 S9 HO
  declarer: 1
  play: E7 EK EA H7 GA G7 HA GZ HU GO H9 SU E8 S7 HZ SO H8
  target: 61
  proof:
    lines:
    - EZ GU EO G8 HK G9 S9 SA SK EU SZ HO GK S8 E9
    - E9 GU EO G8 HK G9 S9 SA SK EU SZ HO GK S8 EZ
    - G9 GU EO G8 HK EZ S9 SA SK EU SZ HO GK S8 E9
    - G9 GU EO G8 HK E9 S9 SA SK EU SZ HO GK S8 EZ
    - G9 GU EO G8 HK SK S9 SA EZ EU SZ HO GK S8 E9
    - SK GU EO G8 HK G9 S9 SA EZ EU SZ HO GK S8 E9

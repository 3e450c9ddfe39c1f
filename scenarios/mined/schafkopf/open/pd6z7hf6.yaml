version: 1
id: pd6z7hf6
game: schafkopf
kind: open
themes: [what-to-keep]
difficulty: easy
rating: 720
question:
  ask: open-ending
  contract: solo-G
  hands:
  - GO S7 HA E8 SZ HZ H9 H7
  - GU S8 EZ GZ SA H8 EK E7
  - G7 HO HU GA GK EA G9 SO
  - SK S9 G8 EU SU HK EO E9
  declarer: 2
  play: HA H8 GA HK HU EU GO GZ H7 S8 G7 E9 HO EO SZ GU S9 S7 SA GK SO G8
  target: 61
  proof:
    lines:
    - E8 E7 EA SU HZ EZ SK H9 EK G9
    - E8 E7 EA SU H9 EZ SK HZ EK G9
    - HZ E7 EA SU E8 EZ SK H9 EK G9
    - H9 E7 EA SU E8 EZ SK HZ EK G9

version: 1
id: ptfealkv
game: schafkopf
kind: open
themes: [cashing]
difficulty: medium
rating: 1290
question:
  ask: open-ending
  contract: solo-E
  hands:
  - S7 G7 HZ GZ SZ SA S9 GU
  - S8 H9 SK HO GK E9 GO HU
  - E7 H7 H8 EK GA SU G9 G8
  - EA EO EU EZ HA SO HK E8
  declarer: 3
  play: SA S8 EK EA EO GU E9 E7 EU HZ HO SU SK H7 EZ S7
  target: 61
  proof:
    lines:
    - SO GZ GO H8 HU G8 E8 SZ GK GA HK G7 G9 HA S9 H9
    - E8 GZ HU H8 GO G8 SO SZ GK GA HK G7 G9 HA S9 H9
    - HA S9 H9 H8 SO GZ GO GA HU G8 E8 SZ GK G9 HK G7
    - HA S9 H9 H8 E8 GZ HU GA GO G8 SO SZ GK G9 HK G7
    - HA S9 H9 H8 HK GZ HU GA GK G8 SO G7 E8 SZ GO G9
    - HA S9 H9 H8 HK GZ HU GA GK G8 E8 G7 SO SZ GO G9
    - HK S9 H9 H8 HA GZ HU GA GK G8 SO G7 E8 SZ GO G9

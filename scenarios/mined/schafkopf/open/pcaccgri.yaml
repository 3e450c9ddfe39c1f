version: 1
id: pcaccgri
game: schafkopf
kind: open
themes: [ducking]
difficulty: medium
rating: 1060
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - GZ HO E8 EK SO SK G8 GK
  - HU HK GU HZ E7 HA E9 H8
  - H9 GO EZ SU S7 S9 EO H7
  - EU G9 G7 GA SZ SA S8 EA
  declarer: 1
  kontras: [2]
  play: E8 E9 EZ EA EU SO H8 H7 EK E7 S7 G7 SK HA S9 SA HU
  target: 61
  proof:
    lines:
    - EO S8 HO H9 GA G8 HZ HK SU G9 GZ GO SZ GK GU
    - GO S8 HO H9 GA G8 HZ HK SU G9 GZ EO SZ GK GU
    - SU S8 HO G8 HZ GO G9 EO SZ GZ GU H9 GA GK HK
    - H9 S8 HO G8 HZ EO G9 GO SZ GZ HK SU GA GK GU
    - H9 S8 HO G8 HZ GO G9 EO SZ GZ HK SU GA GK GU
    - H9 S8 HO G8 HZ SU G9 EO SZ GZ GU GO GA GK HK

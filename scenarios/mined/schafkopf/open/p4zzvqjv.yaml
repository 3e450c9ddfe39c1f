version: 1
id: p4zzvqjv
game: schafkopf
kind: open
themes: [overtaking-a-friend]
difficulty: hard
rating: 1680
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - H7 HK E7 HO H8 G9 EO HZ
  - SK G7 HU S8 EA S7 S9 E8
  - SZ GZ EU H9 GK GU GA GO
  - EZ SA SU G8 SO EK E9 HA
  declarer: 0
  play: EO HU H9 SU H7 G7 GU HA GA G8 G9 E8 GK
  target: 61
  proof:
    lines:
    - SO HO SK H8 S7 EU EZ GO SA HK S8 SZ E9 HZ S9 E7 EA GZ EK
    - SO HO SK H8 S7 EU EK SZ SA HZ S8 E7 EA GO EZ GZ E9 HK S9
    - SO HO SK H8 S7 EU E9 SZ SA HZ S8 E7 EA GO EZ GZ EK HK S9
    - SO HO SK H8 S7 EU SA SZ EZ HZ S8 E7 EA GO EK GZ E9 HK S9
    - SO HO SK H8 S7 EU SA SZ EK HZ S8 E7 EA GO EZ GZ E9 HK S9
    - SO HO SK H8 S7 EU SA SZ EK HZ S8 E7 EA GO E9 GZ EZ HK S9
    - SO HO SK H8 S7 EU SA SZ E9 HZ S8 E7 EA GO EZ GZ EK HK S9
    - SO HO SK H8 S7 EU SA SZ E9 HZ S8 E7 EA GO EK GZ EZ HK S9
    - EZ HZ SK H8 S7 EU SO SA HK S8 SZ E7 EA GO EK GZ E9 HO S9
    - EK HZ SK H8 S7 EU SO SA HK S8 SZ E7 EA GO EZ GZ E9 HO S9
    - E9 HZ SK H8 S7 EU SO SA HK S8 SZ E7 EA GO EZ GZ EK HO S9
    - SA HZ SK H8 S7 EU SO EZ E7 EA GO SZ E9 HK S8 HO S9 GZ EK

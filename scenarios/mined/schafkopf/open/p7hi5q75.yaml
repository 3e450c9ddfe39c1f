version: 1
id: p7hi5q75
game: schafkopf
kind: open
themes: [taking-the-trick]
difficulty: medium
rating: 1280
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - EK SZ SK H8 S8 EO H9 EA
  - SO G7 S7 HU G8 GK HZ EZ
  - E8 E9 HO GZ SA GO HK EU
  - GU SU S9 G9 E7 GA HA H7
  declarer: 2
  play: EA EZ E8 E7 EK S7 E9 HA GU H8 HU HK SU
  target: 61
  proof:
    lines:
    - EO HZ EU H9 SO HO H7 SA S9 S8 G7 GO G9 SK G8 GZ GA SZ GK
    - EO HZ EU SZ SO SA S9 GK GZ GA H9 S8 G7 HO G9 GO H7 SK G8
    - EO HZ EU SK SO SA S9 GK GZ GA H9 S8 G7 HO G9 GO H7 SZ G8
    - EO HZ EU SK SO SA S9 GK GZ GA SZ H7 H9 G7 HO GO G9 S8 G8
    - EO HZ EU SK SO SA S9 GK GZ GA S8 H7 H9 G7 HO GO G9 SZ G8
    - EO HZ EU S8 SO SA S9 GK GZ GA H9 SK G7 HO G9 GO H7 SZ G8
    - EO HZ EU S8 SO SA S9 GK GZ GA SZ H7 H9 G7 HO GO G9 SK G8
    - EO HZ EU S8 SO SA S9 GK GZ GA SK H7 H9 G7 HO GO G9 SZ G8
    - H9 SO HO EU H7 EO HZ S8 G7 SA S9 GO G9 SK G8 GZ GA SZ GK

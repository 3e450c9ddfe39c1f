version: 1
id: pxtpzpb7
game: schafkopf
kind: open
themes: [forcing]
difficulty: hard
rating: 1450
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - GA GO GZ HK HZ EK E9 HA
  - H8 S9 H7 SO SZ GU SK G7
  - E7 E8 G9 SU SA HU EA GK
  - EO G8 H9 HO S8 EU S7 EZ
  declarer: 0
  play: HK H7 SU H9 HU EO HA H8 EZ E9 GU EA
  target: 61
  proof:
    lines:
    - SO G9 HO HZ G8 GA G7 GK GO S9 SA EU GZ SK E7 S7 EK SZ E8 S8
    - G7 GK G8 GA HZ SO E7 HO S7 EK S9 SA E8 S8 GZ SK G9 EU GO SZ
    - SZ SA S7 GA G9 G8 GZ G7 GO SO GK EU EK S9 E7 S8 HZ SK E8 HO
    - SK SA S7 GA G9 G8 GZ G7 EK SO E7 S8 S9 E8 HO HZ EU GO SZ GK
    - S9 SA S7 GA G9 G8 GZ G7 GO SO GK EU EK SZ E7 HO S8 HZ SK E8
    - S9 SA S7 GA G9 G8 GZ G7 GO SO GK EU EK SK E7 S8 HZ SZ E8 HO

version: 1
id: pcbpa7io
game: schafkopf
kind: open
themes: [letting-a-friend-trump]
difficulty: medium
rating: 1340
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - HU HZ S9 EK SK EO E7 EA
  - GO S7 G8 SU SA HK SO HO
  - E8 H9 G9 HA GZ G7 H7 EU
  - S8 E9 GK GA H8 EZ GU SZ
  declarer: 1
  play: EA HK E8 EZ GO H7 H8 HU HO H9 GU EO
  target: 61
  proof:
    lines:
    - HZ SO HA GK SU EU E9 SK G7 GA E7 G8 S8 S9 SA G9 S7 GZ SZ EK
    - EK G8 GZ E9 E7 S7 G7 GK SK SA HA S8 G9 GA S9 SU SO EU SZ HZ
    - E7 G8 G7 E9 S8 SK SA HA G9 GA HZ SU SO EU GK S9 S7 GZ SZ EK
    - SK SA HA S8 GZ GA HZ G8 S9 S7 EU SZ G7 GK E7 SU SO G9 E9 EK
    - SK SA HA S8 GZ GA EK G8 GK HZ SU G7 SO EU SZ E7 S7 G9 E9 S9
    - SK SA HA S8 GZ GA E7 G8 GK HZ SU G7 SO EU SZ S9 S7 G9 E9 EK
    - SK SA HA S8 GZ GA S9 G8 GK HZ SU G7 SO EU SZ E7 S7 G9 E9 EK
    - S9 SA HA S8 GZ GA HZ G8 SK S7 EU SZ G7 GK E7 SU SO G9 E9 EK
    - S9 SA HA S8 GZ GA EK G8 GK HZ SU G7 SO EU E9 E7 S7 G9 SZ SK
    - S9 SA HA S8 GZ GA E7 G8 GK HZ SU G7 SO EU E9 EK S7 G9 SZ SK
    - S9 SA HA S8 GZ GA SK G8 GK HZ SU G7 SO EU SZ E7 S7 G9 E9 EK

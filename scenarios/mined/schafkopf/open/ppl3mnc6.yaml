version: 1
id: ppl3mnc6
game: schafkopf
kind: open
themes: [overtaking-a-friend]
difficulty: easy
rating: 770
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - GU EU SA HK GK G7 GZ EZ
  - SK EO GA H7 HA SU EK EA
  - HZ S9 HU GO H9 HO G9 E9
  - S8 SO G8 E8 S7 E7 H8 SZ
  declarer: 1
  play: EU H7 HZ SO S7 SA SK S9 GU EO H9 H8 SU HU G8 HK GO SZ G7 HA E9 E7 EZ
  target: 61
  proof:
    lines:
    - EA EK G9 E8 GZ GA HO S8 GK
    - EA GA G9 E8 GZ EK HO S8 GK
    - EK GZ GA G9 E8 EA HO S8 GK

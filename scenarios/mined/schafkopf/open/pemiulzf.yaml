version: 1
id: pemiulzf
game: schafkopf
kind: open
themes: [holding-back]
difficulty: easy
rating: 920
question:
  ask: open-ending
  contract: solo-S
  hands:
  - EK H7 G9 G8 SZ S7 E9 GZ
  - HA HU GU EO S9 SO GA S8
  - GK EA HO G7 SU E8 GO HZ
  - SK SA H9 EZ EU E7 HK H8
  declarer: 1
  play: G8 GA G7 SA H8 H7 HA HZ EO SU SK S7 HU HO EU SZ EA
  target: 61
  proof:
    lines:
    - EZ E9 S8 S9 GO HK GZ E8 E7 EK GU SO GK H9 G9
    - E7 E9 S8 S9 GO EZ GZ E8 H9 EK GU SO GK HK G9
    - E7 E9 S8 S9 GO HK GZ E8 EZ EK GU SO GK H9 G9
    - E7 E9 S8 S9 GO H9 GZ E8 EZ EK GU SO GK HK G9

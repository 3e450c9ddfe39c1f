version: 1
id: pcm5jxqv
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-sows
  hand: E7 S9 GO SO E9 SA H8 HA
  traps: [trump-counts-for-the-call]
origin:
  hands:
  - E8 G8 S8 HK SZ EO EU GZ
  - EZ S7 HU HZ EA SK H7 H9
  - HO GA G9 GK EK SU G7 GU
  - E7 S9 GO SO E9 SA H8 HA

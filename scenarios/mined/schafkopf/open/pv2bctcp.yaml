version: 1
id: pv2bctcp
game: schafkopf
kind: open
themes: [escaping-schneider, overtaking-a-friend]
difficulty: hard
rating: 1580
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - EZ GO H7 EK HO SK SA E7
  - EA EO HU GZ E8 GU GA E9
  - EU H9 SU G8 S9 S8 G9 SZ
  - G7 H8 HZ S7 SO HK GK HA
  declarer: 3
  play: GO EO H9 H8 GA G8 G7 H7 HO HU SU HA E7 E8
  target: 91
  proof:
    lines:
    - EU S7 G9 GK SK GZ EA S8 HZ EZ SO EK GU S9 HK SA E9 SZ
    - EU S7 SZ GK SA GU EA G9 HZ EZ SO EK E9 S8 HK SK GZ S9
    - EU S7 S9 GK SA GU EA G9 HZ EZ SO EK E9 S8 HK SK GZ SZ
    - EU S7 S8 GK SA GU EA G9 HZ EZ SO EK E9 S9 HK SK GZ SZ
    - G9 HK SO EZ GU EU S7 SA E9 S8 SK EA SZ HZ GK EK GZ S9
    - SZ HZ SO EZ GU EU S7 SA E9 S8 SK GZ S9 GK EK EA G9 HK
    - S9 HK SO EZ GU EU S7 SA E9 S8 SK EA SZ HZ GK EK GZ G9
    - S8 HK SO EZ GU EU S7 SA E9 S9 SK EA SZ HZ GK EK GZ G9

version: 1
id: plhlameu
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1260
question:
  ask: must-hold
  contract: sauspiel-E
  hands:
  - GA HK SO G9 SU G7 GZ GK
  - E8 HO EZ SK G8 GO S9 HU
  - EA S8 SA GU H7 H8 E7 EK
  - H9 E9 HZ EU SZ S7 EO HA
  declarer: 3
  play: GA G8 H7 HA EO SU HU H8 H9 HK HO GU E8 EA E9 SO G7 GO E7 S7
  seat: 2
  who: 0
  proof: {deals: 20}

version: 1
id: pzxw3jwo
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: sauspiel-S
  hands:
  - EK S9 SA E9 S7 SO G8 EO
  - H8 EA H9 HK SK HU HZ EU
  - HO G7 GZ SU GU HA EZ S8
  - E8 GA SZ GK E7 GO H7 G9
  declarer: 1
  play: EO HZ SU H7 SO H8 HO GO SZ SA SK S8 E9 EA EZ E7 EU HA E8 EK
  seat: 2
  who: 1
  proof: {deals: 20}

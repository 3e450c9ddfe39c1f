version: 1
id: pm4ucw7e
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1150
question:
  ask: sure-voids
  contract: solo-G
  hands:
  - S9 HU HA SK HK H7 SO H8
  - HO HZ GZ E9 EU GK EK G7
  - GA GO SU H9 GU G8 EA EO
  - E7 E8 S7 S8 EZ SZ G9 SA
  declarer: 2
  play: HA HZ H9 EZ H7 G7 G8 G9 SA S9 GZ GA EO E7 HU GK GO E8 SO EU
  seat: 2
  suit: eichel
  proof: {deals: 4}

version: 1
id: pygpgpv4
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: solo-H
  hands:
  - G8 SZ EA E7 S8 H9 SU EK
  - G7 E9 SA GZ HA EO S9 SK
  - EU EZ H8 GK HK G9 S7 E8
  - HZ SO HU GA GU H7 GO HO
  declarer: 3
  play: EA E9 E8 HZ GO H9 EO HK SA S7 H7 S8 HO SU HA H8 SO G8 S9 EU
  seat: 2
  card: GU
  proof: {deals: 60}

version: 1
id: pcwlsrnp
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 830
question:
  ask: trumps-left
  contract: sauspiel-E
  hands:
  - G9 S7 SO GO SZ EZ G7 GA
  - SA E8 HO HA G8 EU GZ GU
  - E7 SU HU SK EO H9 S9 HZ
  - HK EA H7 EK H8 GK S8 E9
  declarer: 2
  play: EZ E8 E7 EA HK SO GU EO SU H7 GO HA GA G8 HZ GK
  seat: 0
  proof: {deals: 23100}

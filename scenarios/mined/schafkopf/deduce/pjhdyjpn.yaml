version: 1
id: pjhdyjpn
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 860
question:
  ask: trumps-left
  contract: solo-E
  hands:
  - G9 EZ G8 SZ SA HO E8 G7
  - S8 SO E7 EK EO EU GA GO
  - H9 H8 E9 EA HK HA S9 HU
  - GU H7 S7 HZ GK SU GZ SK
  declarer: 1
  play: SA S8 S9 SK SZ GO H8 S7 EO E9 SU E8 SO EA GU HO G7 GA HU GZ
  seat: 2
  proof: {deals: 1680}

version: 1
id: pinoi2rp
game: schafkopf
kind: rule
themes: [the-called-card]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - GU S9 GK GA HO E8 HU EK
  - H7 HK G7 EU SK HZ SU E9
  - GZ G9 E7 EZ HA EA GO EO
  - S7 H9 G8 SO SA SZ S8 H8
  declarer: 2
  play: HO H7 HA H8 GU HK GO H9 EA SO E8 E9 G8
  traps: [sow-may-hide]

version: 1
id: pfq5k2gr
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: hard
rating: 1410
question:
  ask: sure-voids
  contract: sauspiel-E
  hands:
  - HK HZ EO H7 EZ SK GO HO
  - E8 E9 GA HU SO G7 GZ G9
  - EU E7 SU GK H9 HA EK EA
  - S9 SA SZ S7 H8 S8 GU G8
  declarer: 0
  play: EO HU HA H8 GO SO H9 GU HO E8 SU G8 SK E9 GK SA
  seat: 2
  suit: gras
  proof: {deals: 1}

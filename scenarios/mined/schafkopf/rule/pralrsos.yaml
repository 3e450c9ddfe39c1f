version: 1
id: pralrsos
game: schafkopf
kind: rule
themes: [running-away]
difficulty: medium
rating: 1150
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - G9 SU GU HO EO SO E7 SZ
  - EU EK S7 E8 HK GK HU G8
  - S8 SK EA H7 SA G7 GO S9
  - GZ EZ HA HZ H8 GA E9 H9
  declarer: 0
  play: EO HK H7 H8 HO HU GO HZ
  traps: [no-running-away]

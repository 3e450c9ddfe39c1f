version: 1
id: phge54wm
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1120
question:
  ask: payout
  contract: sauspiel-E
  hand: EU EK E7 HZ H7 HK E9 HO
  partner: HU EA G8 S9 GA EZ S7 SK
  points: 31
  tricks: 1
  kontras: 0
  traps: [two-runners-are-paid]
origin:
  hands:
  - S8 GK GO G7 SZ SU G9 SO
  - EU EK E7 HZ H7 HK E9 HO
  - H8 H9 EO GU HA SA GZ E8
  - HU EA G8 S9 GA EZ S7 SK
  declarer: 1
  play: G7 HZ GZ GA EU H8 HU SO G9 HK HA G8 E8 EA SU E7 GK E9 SA S7 SZ H7 H9 S9 EO SK GO HO GU EZ S8 EK

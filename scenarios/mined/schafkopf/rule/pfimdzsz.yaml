version: 1
id: pfimdzsz
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: easy
rating: 800
question:
  ask: runners
  contract: sauspiel-G
  hand: GK GU HA EO E9 E7 HK SO
  partner: S7 SZ E8 EU H8 S9 GA HO
  traps: [runners-skip-gaps]
origin:
  hands:
  - G7 SK H7 G9 SU HU S8 EZ
  - GK GU HA EO E9 E7 HK SO
  - S7 SZ E8 EU H8 S9 GA HO
  - HZ EA G8 H9 SA GZ GO EK
  declarer: 1
  play: G7 GK GA G8 HO H9 H7 HA EU HZ SU HK H8 GO HU EO E7 E8 EA EZ SA SK SO SZ E9 S7 EK S8 GZ G9 GU S9

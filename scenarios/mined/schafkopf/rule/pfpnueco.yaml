version: 1
id: pfpnueco
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1070
question:
  ask: payout
  contract: solo-S
  hand: HO SK HU S9 SO GO GU HZ
  points: 83
  tricks: 6
  kontras: 0
  traps: [soloist-is-paid-once]
origin:
  hands:
  - SZ EU S7 EZ E9 E8 EA GK
  - EK H9 GZ SA EO H8 G9 H7
  - HO SK HU S9 SO GO GU HZ
  - HA SU HK G8 S8 E7 GA G7
  declarer: 2
  play: EA EK SK E7 GO S8 S7 EO H7 HZ HA EZ GA GK G9 S9 HO SU SZ SA SO G7 EU H8 GU G8 E8 H9 HU HK E9 GZ

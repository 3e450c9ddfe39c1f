version: 1
id: pvaflxje
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1150
question:
  ask: runners
  contract: sauspiel-G
  hand: SU H8 SA H7 SO GK HA HU
  partner: E9 G9 GA S9 EZ HK EU G8
  traps: [no-runners-without]
origin:
  hands:
  - GO GU G7 EA EK HZ E8 GZ
  - S8 S7 E7 H9 EO SK SZ HO
  - E9 G9 GA S9 EZ HK EU G8
  - SU H8 SA H7 SO GK HA HU
  declarer: 3
  play: G7 H9 GA GK E7 EZ HA E8 SU HZ EO HK S7 S9 SA GU GZ HO G8 H7 S8 E9 H8 GO EK SK G9 HU SO EA SZ EU

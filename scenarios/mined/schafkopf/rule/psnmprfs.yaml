version: 1
id: psnmprfs
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1150
question:
  ask: runners
  contract: sauspiel-E
  hand: SO HZ E9 S9 HU SA GU H9
  partner: SZ E7 GA HK EA EU EZ SU
  traps: [no-runners-without]
origin:
  hands:
  - H8 GK S7 HO SK G8 EK G9
  - SO HZ E9 S9 HU SA GU H9
  - HA E8 H7 GO GZ S8 EO G7
  - SZ E7 GA HK EA EU EZ SU
  declarer: 1
  play: EK E9 E8 EA EU H8 H9 H7 SU HO HU HA G8 HZ G7 GA GU GO HK GK EO E7 SK SO GZ SZ G9 S9 S8 EZ S7 SA

version: 1
id: pwzwgr7d
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: solo-H
  hands:
  - SU SO G8 EK E8 EZ SA GZ
  - H7 S8 EA EU H8 S7 GU G9
  - HZ GO G7 HO HU EO HK HA
  - H9 SK GA GK E7 SZ E9 S9
  declarer: 2
  play: SA S7 HA S9 EO H9 SU H7 GO E7 SO H8 HO E9 E8 GU G7 GA GZ G9
  seat: 1
  who: 2
  proof: {deals: 20}

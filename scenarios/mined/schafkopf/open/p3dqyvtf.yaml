version: 1
id: p3dqyvtf
game: schafkopf
kind: open
themes: [which-trump]
difficulty: medium
rating: 1130
question:
  ask: open-ending
  contract: solo-S
  hands:
  - SZ EK GK S9 G9 E8 HA EZ
  - E9 H9 G8 HU EU SO E7 H8
  - S7 SK EO SU H7 GO EA S8
  - HZ HK GU G7 HO GA GZ SA
  declarer: 2
  play: HA H8 H7 HZ E8 E7 EA SA GA G9 G8 SK EO GU S9 HU
  target: 61
  proof:
    lines:
    - GO HO SZ EU S7 GZ EZ SO H9 S8 HK EK SU G7 GK E9
    - SU HO SZ SO GZ GK E9 S7 GO G7 EK EU S8 HK EZ H9
    - S8 HO SZ SO GZ GK E9 GO S7 HK EZ EU H9 SU G7 EK
    - S8 HO SZ SO GZ GK E9 SU GO G7 EK EU S7 HK EZ H9
    - S8 HO SZ SO GZ GK E9 SU S7 HK EZ EU H9 GO G7 EK
    - S8 HO SZ SO GZ GK E9 S7 GO G7 EK EU SU HK EZ H9
    - S8 HO SZ SO GZ GK E9 S7 SU HK EZ EU H9 GO G7 EK
    - S7 HO SZ SO GZ GK E9 GO S8 HK EZ EU H9 SU G7 EK
    - S7 HO SZ SO GZ GK E9 SU GO G7 EK EU S8 HK EZ H9
    - S7 HO SZ SO GZ GK E9 SU S8 HK EZ EU H9 GO G7 EK
    - S7 HO SZ SO GZ GK E9 S8 GO G7 EK EU SU HK EZ H9
    - S7 HO SZ SO GZ GK E9 S8 SU HK EZ EU H9 GO G7 EK

version: 1
id: pctj6hxy
game: schafkopf
kind: open
themes: [escaping-schneider, forcing]
difficulty: medium
rating: 1190
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - S7 G9 GA HA HK E8 EK SA
  - G8 S8 SU GK H9 S9 SK H7
  - SZ HO EZ HZ GU E9 G7 EO
  - H8 HU GO E7 GZ SO EU EA
  declarer: 2
  kontras: [3]
  play: HK H7 GU EU EA E8 GK E9 E7 EK G8 EZ EO H8 HA H9
  target: 31
  nudge:
    en: >-
      Sepp sits behind you with the highest trump. How can you make him play first?
    de: >-
      Sepp sitzt mit dem höchsten Trumpf hinter dir. Wie zwingst du ihn, vor dir zu spielen?
  proof:
    lines:
    - HO GO S7 SU SO G9 SK HZ HU GA S8 G7 GZ SA S9 SZ
    - HZ HU S7 SU GO G9 SK HO SO GA S8 G7 GZ SA S9 SZ
    - G7 GZ G9 SK GO S7 SU HO SO GA S8 HZ HU SA S9 SZ
    - G7 GZ G9 SK GO S7 SU HZ HU GA S8 HO SZ SO SA S9
    - SZ HU SA SK GZ GA SU G7 S8 HO GO S7 SO G9 S9 HZ
idea:
  en: >-
    {HO} can take a trick only if Sepp has to play before you. Lead {G7}: he must follow with {GZ}, his
    only side card. Once he is on lead, he has nothing but trumps to play. You can give {HZ} to {GO},
    and {HO} beats his other two.


    If you lead {HO} or {HZ}, Sepp beats it, and your side takes no more tricks.
  de: >-
    {HO} macht nur einen Stich, wenn Sepp vor dir spielen muss. Spiel {G7:acc} aus: Er muss {GZ:acc} zugeben,
    seine einzige Farbkarte. Ist er am Spiel, kann er nur noch Trumpf bringen. Auf {GO:acc} kannst du
    {HZ:acc} zugeben, und {HO} steht über seinen anderen beiden.


    Spielst du {HO:acc} oder {HZ:acc} aus, kommt Sepp darüber, und ihr macht keinen Stich mehr.

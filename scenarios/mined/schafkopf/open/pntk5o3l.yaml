version: 1
id: pntk5o3l
game: schafkopf
kind: open
themes: [letting-a-friend-trump]
difficulty: hard
rating: 1420
question:
  ask: open-ending
  contract: wenz
  hands:
  - EO HA EA G9 SO HK S7 SU
  - GK GU E9 GZ HO E7 E8 HZ
  - SZ EU SK HU G7 GA SA G8
  - H9 S9 GO S8 EZ H8 H7 EK
  declarer: 2
  play: EA E7 HU EK GA GO G9 GK SA S8 S7 GU
  target: 61
  nudge:
    en: >-
      Sepp has one trump left. How do you avoid giving him a rich trick for it?
    de: >-
      Sepp hat noch einen Trumpf. Wie vermeidest du, dass er damit viele Augen sticht?
  proof:
    lines:
    - E9 G7 EZ EO H7 HA HO G8 HK HZ EU H8 SZ S9 SO E8 SK H9 SU GZ
    - E8 G7 EZ EO H7 HA HO G8 HK HZ EU H8 SZ S9 SO E9 SK H9 SU GZ
    - GZ G7 EZ EO E9 SK S9 HA E8 SZ H7 HK HO G8 H8 SO HZ EU H9 SU
    - GZ G7 EZ EO E9 SK S9 HA HZ EU H7 HK SZ H8 SO E8 G8 H9 SU HO
    - GZ G7 EZ EO E9 SK S9 HA HO G8 H7 HK SO E8 SZ H8 EU H9 SU HZ
    - GZ G7 EZ EO E8 SK S9 HA E9 SZ H7 HK HO G8 H8 SO HZ EU H9 SU
    - GZ G7 EZ EO E8 SK S9 HA HZ EU H7 HK SZ H8 SO E9 G8 H9 SU HO
    - GZ G7 EZ EO E8 SK S9 HA HO G8 H7 HK SO E9 SZ H8 EU H9 SU HZ
    - GZ G7 EZ EO HZ EU H7 HK SZ S9 SO E8 G8 H8 SU HO HA E9 SK H9
    - GZ G7 EZ EO HO SK H7 HA HK HZ EU H8 SZ S9 SO E8 G8 H9 SU E9
    - HZ EU H7 HK SZ S9 SO E8 SK H8 SU GZ HA HO G7 H9 EO E9 G8 EZ
    - HO G7 H7 HA EO E8 G8 EZ H8 HK HZ EU SZ S9 SO E9 SK H9 SU GZ
idea:
  en: >-
    Lead {GZ}. Sepp must follow, and Resi and Xaver can add {EZ} and {EO}. That makes your two {eichel:adj}
    cards the highest of their suit. You can lead them next, and Sepp gets hardly any points by trumping
    them.


    {HZ} gives him what he is waiting for: a rich trick for {EU}. He then leads {SZ}, and the two tricks
    are enough for him.
  de: >-
    Spiel {GZ:acc} aus. Sepp muss zugeben, und Resi und Xaver können {EZ:acc} und {EO:acc} schmieren.
    Dann sind deine zwei Karten in {eichel} die höchsten. Du kannst sie nachspielen, und wenn Sepp sticht,
    bekommt er kaum Augen.


    Auf {HZ:acc} wartet er nur: Er sticht mit {EU:dat} viele Augen und spielt {SZ:acc} nach. Die zwei
    Stiche reichen ihm.

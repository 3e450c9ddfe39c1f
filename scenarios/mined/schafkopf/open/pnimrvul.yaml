version: 1
id: pnimrvul
game: schafkopf
kind: open
themes: [winning-low]
difficulty: medium
rating: 1240
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - S8 SU H7 HU SZ E8 GK GO
  - GZ SO E9 GU EU E7 H8 HO
  - EK HA GA HZ SA S7 H9 S9
  - G8 G7 HK G9 SK EO EA EZ
  declarer: 1
  play: GK GZ GA G7 H9 HK H7 GU EU HZ EO SU EA E8 E7 EK EZ
  target: 61
  nudge:
    en: >-
      Resi has only one trump. What do you need in order to catch it?
    de: >-
      Resi hat nur einen Trumpf. Was brauchst du, um ihn zu fangen?
  proof:
    lines:
    - GO E9 S7 S8 H8 SA SK HO HA G8 HU SO S9 G9 SZ
    - HU E9 S7 GO H8 HA SK S8 SO SA G8 HO S9 G9 SZ
    - HU E9 S7 SZ SO SA SK H8 HA G8 GO S8 HO S9 G9
    - HU E9 S7 S8 SO SA SK H8 HA G8 GO SZ HO S9 G9
    - SZ E9 HA SA SK S8 H8 HO S7 G8 GO HU SO S9 G9
    - S8 E9 HA SA SK SZ H8 HO S7 G8 GO HU SO S9 G9
idea:
  en: >-
    Trump with {HU}. That is high enough, since Sepp must follow suit and Resi’s only trump, {HA}, is
    lower. You can then lead {GO}, the highest trump, and Resi has to give you {HA}.


    {GO} wins this trick too, but leaves you {HU}, and Sepp has two higher trumps. You can no longer catch
    {HA}.
  de: >-
    Stich mit {HU:dat}. Das reicht, denn Sepp muss zugeben, und Resis einziger Trumpf, {HA}, ist niedriger.
    Danach kannst du {GO:acc} ausspielen, den höchsten Trumpf, und Resi muss dir {HA:acc} geben.


    {GO} macht den Stich auch, aber dann bleibt dir {HU}, und Sepp hat zwei höhere Trümpfe. {HA:acc} fängst
    du so nicht mehr.

version: 1
id: pjwpqi7m
game: schafkopf
kind: open
themes: [which-lead]
difficulty: medium
rating: 1160
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - HU HK S9 E8 HO GA G8 SA
  - SK GO S8 GK G9 H9 E9 G7
  - EZ EO EU E7 GZ H7 HZ EA
  - GU EK SO HA SU SZ S7 H8
  declarer: 2
  play: HO H9 H7 H8 HU GO EO SU EU SO HK SK GU E8 E9 HZ
  target: 61
  nudge:
    en: >-
      Your trump must take a very big trick. Which opponent has to be on lead for that?
    de: >-
      Dein Trumpf muss einen sehr großen Stich machen. Wer muss dafür ausspielen?
  proof:
    lines:
    - HA G8 GK E7 EK S9 S8 EA EZ S7 SA G7 GZ SZ GA G9
    - EK G8 S8 EA E7 HA S9 GK S7 SA G7 GZ GA G9 EZ SZ
    - EK G8 S8 EA E7 SZ SA G7 GZ HA GA GK S7 S9 G9 EZ
    - EK G8 S8 EA E7 SZ SA G7 GZ S7 GA G9 S9 GK EZ HA
    - EK G8 S8 EA E7 S7 S9 G7 GZ HA GA GK SZ SA G9 EZ
    - SZ SA S8 GZ S9 G7 EZ S7 GA G9 E7 EK G8 GK EA HA
    - S7 S9 S8 GZ SA G7 EZ SZ GA G9 E7 EK G8 GK EA HA
idea:
  en: >-
    You have the last trump, and it must take a very big trick. Lead {EK}. If Xaver takes that, leave
    him on lead until he has to play {GZ}. Sepp then has to play {GA}, and you can trump for 36 points.


    {S7} puts Sepp on lead instead. Xaver is out of {schellen} and can drop {GZ} on one of Sepp’s tricks,
    out of your reach.
  de: >-
    Du hast den letzten Trumpf, und der muss sehr viele Augen holen. Spiel {EK:acc}. Geht Xaver darüber,
    lass ihn am Stich, bis er {GZ:acc} ausspielen muss. Sepp muss dann {GA:acc} zugeben, und du kannst
    stechen: 36 Augen.


    {S7} bringt stattdessen Sepp an den Stich. Xaver ist in {schellen} frei und kann ihm {GZ:acc} schmieren,
    bevor du stechen darfst.

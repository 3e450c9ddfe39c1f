version: 1
id: pcmqy7aw
game: schafkopf
kind: open
themes: [keeping-trumps]
difficulty: hard
rating: 1500
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - E7 GK G7 EO EU SA GA HO
  - HK S9 HA EA EK S7 GZ SO
  - EZ SK S8 E8 HZ H9 SZ G8
  - HU H8 G9 E9 GO SU H7 GU
  declarer: 0
  kontras: [3]
  play: EO HA H9 H7 EU HK HZ GO E9 E7 EA E8
  target: 61
  nudge:
    en: >-
      You and Xaver have one trump each. How can each of them take a trick of its own?
    de: >-
      Du und Xaver habt je einen Trumpf. Wie macht jeder davon einen eigenen Stich?
  proof:
    lines:
    - SO G8 H8 HO GA GZ S8 G9 SA S7 SK SU GU G7 S9 SZ HU GK EK EZ
    - EK EZ G9 HO SA S7 SZ SU H8 GA SO G8 S9 SK HU G7 GU GK GZ S8
    - GZ G8 G9 GA GK SO S8 H8 EK EZ SU HO SA S7 SK HU GU G7 S9 SZ
    - GZ G8 G9 GA GK EK SK SU H8 HO SO S8 SA S7 SZ HU GU G7 S9 EZ
    - GZ G8 G9 GA GK S9 SK SU H8 HO SO S8 SA S7 SZ HU GU G7 EK EZ
    - GZ G8 G9 GA GK S7 SK SU H8 HO SO S8 SA S9 SZ HU GU G7 EK EZ
    - S9 S8 G9 SA GA GZ G8 SU H8 HO SO SK G7 S7 EZ HU GU GK EK SZ
    - S7 S8 G9 SA GA GZ G8 SU H8 HO SO SK G7 S9 EZ HU GU GK EK SZ
idea:
  en: >-
    Lead {GZ}, and Xaver can add {GA}. Both opponents still have to follow, so that is 21 safe points.
    Then you can trump his next {gras:adj} lead with {SO}, and he can trump {eichel} with {HO}. Each of
    your side’s two trumps can take a trick.


    Lead {SO}, and Xaver must follow with {HO}. Both fall on one trick of 6 points, and Resi still has
    three trumps.
  de: >-
    Spiel {GZ:acc} aus, Xaver kann mit {GA:dat} übernehmen. Beide Gegenspieler müssen noch zugeben, das
    sind sichere 21 Augen. Danach kannst du sein nächstes {gras} mit {SO:dat} stechen und er {eichel}
    mit {HO:dat}. So kann jeder eurer zwei Trümpfe einen Stich machen.


    Spielst du {SO:acc} aus, muss Xaver {HO:acc} zugeben. Beide fallen in einen Stich mit 6 Augen, und
    Resi hat noch drei Trümpfe.

version: 1
id: mental-arithmetic
game: schafkopf
kind: deduce
themes: [trump-order]
difficulty: hard
title:
  en: "Mental arithmetic"
  de: "Kopfrechnen"
story:
  en: >-
    You began your Solo with seven of the 14 trumps and have led trumps twice. Two rounds, three
    opponents: the sum seems easy.
  de: >-
    Du hast dein Solo mit sieben der 14 Trümpfe begonnen und zweimal Trumpf gezogen. Zwei Runden,
    drei Gegner: Die Rechnung scheint einfach.
question:
  ask: trumps-out
  contract: solo-G
  hands:
    - EO GO SO EU GA GK G9 EA
    - HO HU G7 E8 E7 HA H8 SA
    - SU EZ H9 H7 SZ SK S9 S8
    - GU GZ G8 EK E9 HZ HK S7
  declarer: 0
  play: >-
    EO G7 SU G8
    GO HU H7 GZ
  traps: [herz-is-always-trump]
  nudge:
    en: "Did everybody really follow in both tricks?"
    de: "Haben wirklich alle in beiden Stichen Trumpf zugegeben?"
idea:
  en: >-
    Seven minus six would leave one. But Resi’s {H7:bare} is no trump in this Solo, so only five
    have fallen. {HO} and {GU} are still out, and Resi has neither. Count the trumps you see, not
    the rounds.
  de: >-
    Sieben minus sechs wäre eins. Aber Resis {H7:bare} ist in diesem Solo kein Trumpf, also sind
    erst fünf gefallen. {HO} und {GU} sind noch draußen, und zwar nicht bei Resi. Zähl die
    Trümpfe, die du siehst, nicht die Runden.

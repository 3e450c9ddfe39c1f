version: 1
id: sepp-objects
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: easy
title:
  en: "Sepp objects"
  de: "Sepp erhebt Einspruch"
story:
  en: >-
    You have won your Wenz and ask for runners. “Nothing doing,” says Sepp. “You didn’t have three
    in a row.”
  de: >-
    Du hast deinen Wenz gewonnen und verlangst Laufende. „Nichts da“, sagt Sepp. „Du hattest keine
    drei am Stück.“
question:
  ask: runners
  contract: wenz
  hand: EU GU SU EA EZ GA SA S9
  traps: [wenz-needs-three-runners, runners-skip-gaps]
  nudge:
    en: "A Wenz has only four trumps. Does it have the same minimum as other games?"
    de: "Der Wenz hat nur vier Trümpfe. Gilt da dieselbe Mindestzahl wie sonst?"
idea:
  en: >-
    Sepp has counted well: {HU} is missing, so your row is just {EU} and {GU}. But in a Wenz
    runners are paid from two, not from three. He owes you both.
  de: >-
    Gezählt hat Sepp richtig. {HU} fehlt, deine Reihe besteht nur aus {EU:dat} und {GU:dat}. Aber
    im Wenz werden Laufende schon ab zwei bezahlt, nicht erst ab drei. Er schuldet dir beide.
origin:
  hands:
    - EU GU SU EA EZ GA SA S9
    - E9 E7 GK GO G9 G7 HO S7
    - HU GZ G8 HA HK H9 H8 SZ
    - EK EO E8 HZ H7 SK SO S8
  declarer: 0

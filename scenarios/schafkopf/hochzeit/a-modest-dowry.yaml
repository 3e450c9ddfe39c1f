version: 1
id: a-modest-dowry
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
title: {en: "A modest dowry", de: "Eine bescheidene Mitgift"}
story:
  en: "You took a Hochzeit and hoped for {ober:a}. You got {H7}, and gave {S8} back."
  de: "Du hast eine Hochzeit genommen und auf {ober:a,acc} gehofft. Bekommen hast du {H7:acc}, zurückgegeben {S8:acc}."
question:
  options: {extra_games: [hochzeit]}
  contract: hochzeit
  ask: runners
  hand: SO EU GU HA HZ H9 H7 EA
  partner: EZ E9 GA GK G7 SA S9 S8
  traps: [no-runners-without]
  nudge:
    en: "Your partner has no trump left. Who has those above your best one?"
    de: "Dein Partner hat keinen Trumpf mehr. Wer hat die über deinem besten?"
idea:
  en: >-
    After the exchange, every trump that you lack is with the defenders. They hold {EO}, {GO} and
    {HO}, so you play “without three”, and three runners are paid.
  de: >-
    Nach dem Tausch haben die Gegenspieler jeden Trumpf, der dir fehlt, also {EO:acc}, {GO:acc} und
    {HO:acc}. Du spielst „ohne drei“, und drei Laufende werden bezahlt.
origin:
  hands:
    - SO EU GU HA HZ H9 EA S8
    - EO HO SU H8 EK E7 G9 SZ
    - GO HU HK E8 GZ G8 SK S7
    - H7 EZ E9 GA GK G7 SA S9
  declarer: 0
  offered: H7
  returned: S8

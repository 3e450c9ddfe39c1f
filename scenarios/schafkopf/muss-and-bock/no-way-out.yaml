version: 1
id: no-way-out
game: schafkopf
kind: rule
themes: [muss-and-bock]
difficulty: easy
title:
  en: "No way out"
  de: "Kein Entkommen"
story:
  en: >-
    You passed with relief, and so did everyone else. But this table plays the Muss, and all eyes
    are on you.
  de: >-
    Du hast erleichtert gepasst, und alle anderen auch. Aber an diesem Tisch gibt es das
    Muss-Spiel, und alle schauen dich an.
question:
  ask: muss-calls
  options: {all_pass: muss}
  contract: sauspiel-S
  hand: EO HU H9 EA E9 E7 S8 S7
  traps: [call-without-the-suit]
origin:
  hands:
    - EO HU H9 EA E9 E7 S8 S7
    - GO SU H8 EZ GK G9 SK SA
    - HO GU HA EK GA G7 SZ S9
    - SO EU HZ HK H7 E8 GZ G8
  declarer: 0
idea:
  en: >-
    Only a hand that is gesperrt may call without the suit. Yours is not: you hold {S8} and {S7}
    without {SA}, so the usual rule decides, even in a Muss.
  de: >-
    Ohne die Farbe rufen darf nur, wer gesperrt ist. Das bist du nicht: Du hast {S8:acc} und
    {S7:acc} ohne {SA:acc}, also gilt auch im Muss-Spiel die übliche Regel.

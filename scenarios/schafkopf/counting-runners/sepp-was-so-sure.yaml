version: 1
id: sepp-was-so-sure
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: hard
title:
  en: "Sepp was so sure"
  de: "Sepp war sich so sicher"
story:
  en: "Sepp held the three top trumps and said Kontra to your Solo. You won it all the same."
  de: >-
    Sepp hatte die drei höchsten Trümpfe und hat deinem Solo Kontra gegeben. Gewonnen hast du
    trotzdem.
question:
  ask: payout
  contract: solo-E
  hand: SO EU GU HU EA EZ E9 GA
  points: 69
  kontras: 1
  traps: [losers-runners-lapse, no-runners-without, soloist-is-paid-once]
  nudge:
    en: "Three steps: the price with its extras, the Kontra, and the number of players who pay."
    de: "Drei Schritte: der Preis samt Zuschlägen, das Kontra und die Zahl derer, die zahlen."
idea:
  en: >-
    Sepp’s three {ober:pl} are runners, and runners are paid to the winner: you. So 50 plus 30
    makes 80, and his Kontra doubles all of it to 160. Each of the three defenders pays that, not
    only Sepp. You collect 480.
  de: >-
    Sepps drei {ober:pl} sind Laufende, und die bekommt der Gewinner bezahlt: du. 50 plus 30 macht
    80, und sein Kontra verdoppelt alles auf 160. Das zahlt jeder der drei Gegenspieler, nicht nur
    Sepp. Du bekommst 480.
origin:
  hands:
    - SO EU GU HU EA EZ E9 GA
    - EO GO HO E8 HZ SA SZ SK
    - SU EK E7 G8 G7 H9 S9 S8
    - GZ GK G9 HA HK H8 H7 S7
  declarer: 0
  kontras: [1]
  play: >-
    HU E8 EK S7
    GU HO E7 GZ
    SA S8 G9 EA
    EU GO SU HA
    HZ H9 H7 EZ
    GA EO G7 GK
    SK S9 H8 E9
    SO SZ G8 HK

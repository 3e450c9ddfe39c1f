version: 1
id: pofpmjaj
game: schafkopf
kind: open
themes: [winning-low]
difficulty: easy
rating: 820
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - EK SK EA HZ HK HU HA EO
  - E9 G8 GK GZ GU S8 H8 SA
  - H9 H7 GA S7 SO G7 GO SZ
  - G9 EU E8 S9 E7 HO SU EZ
  declarer: 0
  play: EO H8 H7 SU HK GU H9 EU S9 SK SA S7 G8 GA G9 HA HU S8 SO HO E7
  target: 61
  nudge:
    en: >-
      Which card has Xaver kept back, and what do you need to beat it?
    de: >-
      Welche Karte hat Xaver zurückgehalten, und womit kommst du darüber?
  proof:
    lines:
    - EA E9 G7 EK GK SZ EZ E8 HZ GZ GO
    - EK E9 G7 HZ GK GO EZ SZ E8 EA GZ
    - EK E9 G7 EA GK SZ E8 HZ GZ GO EZ
idea:
  en: >-
    Xaver has led low and kept {EZ}, so {EK} is high enough here. You keep {EA} above his {ten}. Resi
    has only {GO} to trump with, so she can trump just one of the three tricks.


    If you play {EA} now, {EZ} becomes the highest of the suit and can beat {EK}. In the line below, you
    lose one trick to Xaver and another to Resi.
  de: >-
    Xaver hat klein ausgespielt und {EZ:acc} behalten, also ist {EK} hier hoch genug. Mit {EA:dat} bleibst
    du über {EZ:dat}. Resi hat als Trumpf nur {GO:acc}, kann also nur einmal stechen.


    Nimmst du jetzt {EA:acc}, steht {EZ} danach über {EK:dat}. In der Folge unten verlierst du einen Stich
    an Xaver und einen an Resi.

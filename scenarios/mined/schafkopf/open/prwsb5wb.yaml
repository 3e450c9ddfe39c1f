version: 1
id: prwsb5wb
game: schafkopf
kind: open
themes: [escaping-schneider, forcing]
difficulty: medium
rating: 1320
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - G7 E8 GO GK GU SU HA SK
  - G8 H8 HU HK S7 HO SA EU
  - GZ S8 EK E9 E7 SO H7 S9
  - H9 SZ EZ HZ EA EO G9 GA
  declarer: 1
  play: G7 G8 GZ GA EO SU HK H7 H9 HA HO SO HU S8 HZ GU
  target: 91
  nudge:
    en: >-
      You have one sure trick. Which card would Xaver like to throw on it?
    de: >-
      Einen Stich hast du sicher. Welche Karte würde Xaver am liebsten darauf abwerfen?
  proof:
    lines:
    - GO H8 EK G9 GK EU E7 EA SA S9 SZ SK S7 E9 EZ E8
    - E8 S7 E7 EA SZ SK SA S9 H8 EK G9 GO GK EU E9 EZ
    - GK EU S9 G9 SA E7 SZ SK S7 E9 EA GO E8 H8 EK EZ
    - GK EU S9 G9 SA E7 SZ SK S7 E9 EA E8 H8 EK EZ GO
    - SK SA S9 SZ H8 EK G9 GO GK EU E7 EA S7 E9 EZ E8
idea:
  en: >-
    Lead {GK}. Xaver must follow with {G9}, his only card without points. Now you can wait with the top
    trump: whenever it takes its trick, Xaver has to throw at least 10 points on it.


    After {E8}, Xaver keeps {G9}. If Sepp later leads a trump, {GO} has to take it, and Xaver need give
    you no points. Leading {GO} at once is too early for the same reason.
  de: >-
    Spiel {GK:acc} aus. Xaver muss {G9:acc} zugeben, seine einzige Karte ohne Augen. Jetzt kannst du mit
    dem höchsten Trumpf warten: Wann immer er seinen Stich macht, muss Xaver mindestens 10 Augen hineingeben.


    Nach {E8:dat} behält Xaver {G9:acc}. Spielt Sepp später Trumpf, musst du {GO:acc} nehmen, und Xaver
    braucht dir keine Augen zu geben. {GO:acc} sofort auszuspielen ist aus demselben Grund zu früh.

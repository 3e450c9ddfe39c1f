version: 1
id: pggbkwna
game: schafkopf
kind: open
themes: [escaping-schneider, seeking]
difficulty: hard
rating: 1420
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - GU HZ SA GK S8 SU EO GO
  - G9 SZ E7 EA H7 SO H9 HU
  - HK H8 GA S9 G7 EK HA E9
  - EU SK S7 EZ G8 GZ HO E8
  declarer: 0
  play: EO H7 HA EU GO H9 HK HO SU HU H8 GZ
  target: 91
  nudge:
    en: >-
      Xaver wants to take his {schellen} trick and then give up the lead safely. Which card does he need
      for that?
    de: >-
      Xaver will seinen {schellen}-Stich machen und dann gefahrlos vom Ausspiel wegkommen. Welche Karte
      braucht er dafür?
  proof:
    lines:
    - SO S9 EZ GU EA E9 E8 HZ SA SZ EK S7 GK G9 GA G8 G7 SK S8 E7
    - EA E9 E8 HZ SA SZ S9 S7 GK G9 GA G8 EK EZ GU E7 S8 SO G7 SK
    - E7 EK EZ HZ SA SZ S9 S7 GK G9 GA G8 E9 E8 GU EA S8 SO G7 SK
    - G9 GA G8 GK G7 S7 S8 SO EA E9 EZ HZ SA SZ S9 SK GU E7 EK E8
    - G9 GA G8 GK G7 S7 S8 EA E9 E8 HZ E7 GU SO S9 EZ SZ EK SK SA
    - G9 GA G8 GK G7 S7 S8 E7 E9 E8 HZ EA GU SO S9 EZ SZ EK SK SA
    - G9 GA G8 GK G7 S7 S8 SZ S9 SK SA SO EA E9 EZ HZ GU E7 EK E8
    - G9 GA G8 GK G7 S7 S8 SZ S9 SK SA EA GU SO E9 EZ E7 EK E8 HZ
    - G9 GA G8 GK G7 S7 S8 SZ S9 SK SA E7 GU SO E9 EZ EA EK E8 HZ
    - SZ S9 S7 SA GK G9 GA G8 G7 SK S8 E7 EK E8 HZ EA GU SO E9 EZ
idea:
  en: >-
    Lead {G9}. Sepp must win, and Xaver loses his last {gras:adj} card. If Sepp leads {gras} again, you
    can throw your only {schellen:adj} card and then trump {SA}. If he leads {schellen} and Xaver wins,
    Xaver has no safe card to lead next.


    If you lead {EA}, Xaver can trump. In the line below he catches {SZ} with {SA} and gives up the lead
    with {GK}. Your {SO:bare} then takes only 7 points.
  de: >-
    Spiel {G9:acc} aus. Sepp muss den Stich nehmen, und Xaver verliert seine letzte {gras}-Karte. Bringt
    Sepp wieder {gras}, kannst du deine einzige {schellen}-Karte abwerfen und dann {SA:acc} stechen. Bringt
    er {schellen} und Xaver nimmt den Stich, kann Xaver nichts mehr gefahrlos ausspielen.


    Spielst du {EA:acc} aus, kann Xaver stechen. In der Folge unten fängt er {SZ:acc} mit {SA:dat} und
    gibt das Ausspiel mit {GK:dat} ab. {SO} holt dann nur 7 Augen.

version: 1
id: pwaeizf4
game: schafkopf
kind: hidden
themes: [drawing-trumps]
difficulty: medium
rating: 1340
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - SA EK GZ EA E7 EU EZ SK
  - SZ G7 GO E9 H7 EO S9 GU
  - S7 SO H9 GK HU SU S8 GA
  - G8 G9 H8 HZ HO HK HA E8
  declarer: 1
  play: E7 E9 H9 E8 GA G8 GZ G7 GK G9 EA H7 EO SU H8 EU GO HU HK SA
  nudge:
    en: >-
      You need 19 more points. What must Xaver get rid of before he can add many points to your trick?
    de: >-
      Dir fehlen 19 Augen. Was muss Xaver loswerden, bevor er dir viele Augen schmieren kann?
  proof:
    good: {GU: 32}
    poor: {SZ: 0, S9: 0}
    lead: {rollouts: 10, solves: 60}
idea:
  en: >-
    You have 42 points. Lead {GU}, although it will probably lose the trick: Xaver has no trump and can
    throw a {schellen:adj} card. If Sepp and Resi each hold one too, they have to lead that suit in the
    end. Then {SZ} wins, and Xaver can add {EZ}.


    If you lead {SZ} now, Xaver still has to follow suit. The trick brings 14 points at most, which is
    too few.
  de: >-
    Ihr habt 42 Augen. Spiel {GU:acc} aus, auch wenn der Stich wohl verloren geht: Xaver hat keinen Trumpf
    und kann eine {schellen}-Karte abwerfen. Haben Sepp und Resi auch je eine, müssen sie die Farbe am
    Ende bringen. Dann macht {SZ} den Stich, und Xaver kann {EZ:acc} schmieren.


    Spielst du {SZ:acc} jetzt, muss Xaver noch zugeben. Der Stich bringt höchstens 14 Augen, und das ist
    zu wenig.

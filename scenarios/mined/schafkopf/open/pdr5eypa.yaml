version: 1
id: pdr5eypa
game: schafkopf
kind: open
themes: [which-lead]
difficulty: easy
rating: 850
question:
  ask: open-ending
  contract: wenz
  hands:
  - EZ H9 SA S7 HA HU EK S8
  - GZ HO G9 E9 S9 G7 E7 EA
  - H8 EU GA GU H7 G8 GK SU
  - SO HZ E8 SK SZ GO HK EO
  declarer: 2
  play: HA HO H7 HZ SA S9 SU SO EU E8 HU E7 GA GO S7 G7 G8 HK EZ GZ
  target: 61
  nudge:
    en: >-
      Sepp has one card that must lose. How do you make him lead it while you still have points to smear?
    de: >-
      Eine Karte muss Sepp abgeben. Wie zwingst du ihn, sie auszuspielen, solange du noch schmieren kannst?
  proof:
    lines:
    - EA GU EO EK GK SK S8 G9 H8 SZ H9 E9
    - E9 H8 EO EK S8 G9 GU SK GK SZ H9 EA
    - G9 GK EO S8 H8 SZ H9 EA EK E9 GU SK
    - G9 GK EO S8 H8 SZ H9 E9 EK EA GU SK
idea:
  en: >-
    Lead {G9}. Sepp must win with {GK}, and sooner or later has to lead {H8} to Xaver’s {H9:bare}. On
    that trick you smear {EA}, and Resi {SZ}.


    Lead {EA}, and Sepp trumps it, so the {herz:adj} trick is too poor. On {E9} he simply throws {H8},
    and takes the last two tricks.
  de: >-
    Spiel {G9:acc} aus. Sepp muss den Stich mit {GK:dat} machen und früher oder später {H8:acc} bringen.
    Die übernimmt Xaver mit {H9:dat}, du schmierst {EA:acc} und Resi {SZ:acc}.


    Spielst du {EA:acc} aus, sticht Sepp, und der Stich in {herz} bringt zu wenig. Auf {E9:acc} wirft
    er einfach {H8:acc} ab und macht die letzten beiden Stiche.

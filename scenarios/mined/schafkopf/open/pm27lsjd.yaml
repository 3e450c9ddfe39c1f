version: 1
id: pm27lsjd
game: schafkopf
kind: open
themes: [overtaking-a-friend]
difficulty: medium
rating: 1240
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - SZ S9 SU E7 HO H7 EZ S8
  - S7 SO G7 G8 E9 EU EO HA
  - EK GZ G9 SA GK H9 GA E8
  - HZ HU H8 GU EA GO HK SK
  declarer: 3
  play: S8 S7 SA SK H9 H8 SU HA S9 E9 GA HZ HU H7 EU E8 G7 GZ
  target: 61
  nudge:
    en: >-
      Xaver’s {ten} is winning for now. What can Sepp do behind you?
    de: >-
      Noch liegt Xavers {ten} vorn. Was kann Sepp hinter dir tun?
  proof:
    lines:
    - GO E7 GU HO SO G9 SZ G8 EK HK EA EZ EO GK
    - GO E7 GU HO SO G9 SZ G8 EK EA EZ EO GK HK
    - GO E7 HK HO SO G9 SZ G8 EK GU EA EZ EO GK
    - GO E7 HK HO SO G9 SZ G8 EK EA EZ EO GK GU
    - GO E7 EA EZ SO EK G8 GK HK HO SZ EO G9 GU
    - GU HO EZ SO EK EA G8 GK HK E7 GO SZ EO G9
    - HK HO EZ SO EK EA G8 GK GO E7 GU SZ EO G9
    - EA HO E7 G8 EK HK GU EZ SO G9 EO GK GO SZ
idea:
  en: >-
    Trump with {GO}, although the trick is Xaver’s for now. Sepp is out of {gras} too, and waits behind
    you with {HO}. Only your highest trump shuts him out and saves {GZ}.


    Smear {EA}, and Sepp trumps and takes both big cards. {GU} is too low: he simply goes over it.
  de: >-
    Stich mit {GO:dat}, obwohl der Stich noch Xaver gehört. Auch Sepp ist in {gras} frei und wartet hinter
    dir mit {HO:dat}. Nur über deinen höchsten Trumpf kommt er nicht, und {GZ} ist gerettet.


    Schmierst du {EA:acc}, sticht Sepp und bekommt beide großen Karten. {GU} ist zu klein: Da übersticht
    er einfach.

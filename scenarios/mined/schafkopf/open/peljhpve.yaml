version: 1
id: peljhpve
game: schafkopf
kind: open
themes: [holding-back]
difficulty: hard
rating: 1650
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - E8 GU EO E7 EA S8 HU HZ
  - S7 HO S9 GO EZ H8 H7 GK
  - G7 EK E9 GA SZ SK EU SO
  - G9 SU GZ G8 SA HA H9 HK
  declarer: 0
  play: EO H7 EU HA HU H8 SO H9 SK SA S8 S7 SU GU HO
  target: 61
  nudge:
    en: >-
      Xaver can draw the last trumps. Which of your cards are of no use after that?
    de: >-
      Xaver kann die letzten Trümpfe ziehen. Welche deiner Karten nützen danach nichts?
  proof:
    lines:
    - EK GO E9 HK HZ GK GA G8 E7 SZ G9 E8 S9 G7 GZ EA EZ
    - EK GO E9 HK HZ GK G7 GZ EA G8 E7 EZ GA SZ G9 E8 S9
    - EK GO GA HK HZ S9 SZ G8 E7 E9 G9 EA EZ E8 GK G7 GZ
    - EK GO G7 HK HZ S9 SZ G8 E7 GA G9 E8 GK E9 GZ EA EZ
    - EK GO SZ HK HZ S9 G7 G8 E7 GK GA G9 E8 E9 GZ EA EZ
    - E9 GO EK HK HZ GK GA G8 E7 SZ G9 E8 S9 G7 GZ EA EZ
    - E9 GO EK HK HZ GK G7 GZ EA G8 E7 EZ GA SZ G9 E8 S9
    - E9 GO GA HK HZ S9 SZ G8 E7 G7 GZ EA GK G9 E8 EZ EK
    - E9 GO G7 HK HZ S9 SZ G8 E7 GA G9 E8 GK EK GZ EA EZ
    - E9 GO SZ HK HZ S9 EK G8 E7 GK GA G9 E8 G7 GZ EA EZ
    - GA GO SZ HK HZ S9 G7 G8 E7 EZ E9 GZ EA E8 GK EK G9
    - G7 GO GA HK HZ S9 SZ G8 E7 E9 GZ EA EZ E8 GK EK G9
    - SZ GO GA HK HZ S9 G7 G8 E7 EZ E9 GZ EA E8 GK EK G9
idea:
  en: >-
    Throw {EK} or {E9}: both rank below Resi’s {EA:bare}. Xaver can draw the last trumps with {GO} while
    you throw the other. You then hold only suits that Resi lacks, so your side can shut out {EA}, and
    Xaver can drop {EZ} on one of your tricks.


    Adding {GA} or {SZ} spends a card that you need for a later trick. Without it, the other side can
    catch Xaver’s {EZ:bare}.
  de: >-
    Wirf {EK:acc} oder {E9:acc} ab: Resis {EA:bare} steht über beiden. Xaver kann mit {GO:dat} die letzten
    Trümpfe ziehen, und du wirfst die zweite Karte ab. Dann hast du nur Farben, die Resi fehlen. So könnt
    ihr {EA:acc} leer ausgehen lassen, und Xaver kann dir {EZ:acc} schmieren.


    Schmierst du {GA:acc} oder {SZ:acc}, fehlt dir diese Karte später. Dann kann die andere Partei Xavers
    {EZ:bare} fangen.

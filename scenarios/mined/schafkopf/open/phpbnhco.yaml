version: 1
id: phpbnhco
game: schafkopf
kind: open
themes: [winning-low]
difficulty: medium
rating: 1050
question:
  ask: open-ending
  contract: solo-E
  hands:
  - EO E7 EZ GK EU GA HA GO
  - G8 H9 HK EK S8 S9 SZ E9
  - HZ SK HO SA H8 S7 H7 HU
  - GU GZ SU E8 G7 EA G9 SO
  declarer: 0
  kontras: [3]
  play: EO E9 HU E8 GO EK HO SU E7 SZ HZ EA SO EZ HK SA G7
  target: 61
  nudge:
    en: >-
      Which card has Xaver kept back, and what do you need to beat it?
    de: >-
      Welche Karte hat Xaver zurückgehalten, und womit kommst du darüber?
  proof:
    lines:
    - GA G8 H7 EU H9 H8 GU HA S8 S7 G9 GK S9 SK GZ
    - GK G8 H7 EU H9 H8 GU GA S8 S7 G9 HA S9 SK GZ
    - GK G8 H7 GA H9 H8 G9 EU S8 S7 GU HA S9 SK GZ
    - GK G8 H7 GA H9 H8 G9 HA S8 SK GU GZ EU S9 S7
    - GK G8 H7 HA H9 H8 GU G9 GA S8 S7 EU S9 SK GZ
idea:
  en: >-
    Xaver has led low, and neither Sepp nor Resi can beat {GK}, so take the trick with it. You keep {GA}
    above Xaver’s {GZ:bare}. Once {EU} has drawn his only trump, the rest is yours.


    If you play {GA} now, {GZ} becomes the highest of the suit and can beat {GK} later. You cannot afford
    to lose any points.
  de: >-
    Xaver hat klein ausgespielt, und weder Sepp noch Resi kommt über {GK:acc}, also mach den Stich damit.
    Mit {GA:dat} bleibst du über Xavers {GZ:bare}. Hat {EU} seinen einzigen Trumpf gezogen, gehört dir
    der Rest.


    Nimmst du jetzt {GA:acc}, steht {GZ} danach über {GK:dat} und kann einen Stich machen. Du darfst aber
    kein Auge mehr abgeben.

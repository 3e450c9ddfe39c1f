version: 1
id: plf4eqrw
game: schafkopf
kind: open
themes: [seeking]
difficulty: medium
rating: 1340
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - EA H9 EZ SK E8 G8 HU S8
  - EO S7 GK E7 H7 SU H8 SZ
  - HZ HO GO SA G7 E9 SO GA
  - GZ EU HK G9 GU S9 HA EK
  declarer: 2
  play: HU H7 SO HK GO GU H9 H8 HO HA EZ EO
  target: 61
  nudge:
    en: >-
      Resi’s {GZ:bare} has to take a trick. Which cards of the other side must be gone first?
    de: >-
      Resis {GZ:bare} muss einen Stich machen. Welche Karten der anderen Partei müssen vorher weg sein?
  proof:
    lines:
    - SU HZ EU G8 S9 SK SZ SA GA G9 S8 GK E9 EK EA E7 E8 S7 G7 GZ
    - E7 E9 EK EA S8 SZ SA S9 HZ EU E8 SU G9 G8 GK G7 S7 GA GZ SK
    - E7 E9 EK EA S8 S7 SA S9 HZ EU G8 SU G9 SK GK GA G7 GZ E8 SZ
    - GK GA G9 G8 SA S9 SK SZ E9 EK EA E7 E8 S7 G7 EU GZ S8 SU HZ
    - GK GA G9 G8 SA S9 SK S7 E9 EK EA E7 E8 SZ G7 EU GZ S8 SU HZ
    - SZ SA S9 SK HZ EU G8 SU EK EA E7 E9 E8 S7 GA G9 S8 GK G7 GZ
    - S7 SA S9 SK HZ EU S8 SU EK EA E7 E9 E8 GK G7 G9 G8 SZ GA GZ
idea:
  en: >-
    Resi’s {GZ:bare} must take a trick. After {GK}, Sepp must allow that or spend {GA}, while Resi can
    still get in with {EU}. {E7} works too: it brings out Xaver’s {EA:bare} and Sepp’s only {eichel:adj}
    card, so Sepp can end up having to lead {gras} to her.


    {S7} does neither. Sepp wins and can drive out {EU}. In the line below Xaver still gets in with {EA},
    and {GZ} never takes a trick.
  de: >-
    Resis {GZ:bare} muss einen Stich machen. Nach {GK:dat} muss Sepp das zulassen oder {GA:acc} hergeben,
    solange Resi mit {EU:dat} noch ans Ausspiel kommt. Auch {E7} geht: Dann fallen Xavers {EA:bare} und
    Sepps einzige {eichel}-Karte, und Sepp muss am Ende womöglich selbst {gras} bringen.


    {S7} leistet beides nicht. Sepp macht den Stich und kann {EU:acc} herausholen. In der Folge unten
    kommt Xaver mit {EA:dat} noch dran, und {GZ} macht keinen Stich.

version: 1
id: p4wyusxj
game: schafkopf
kind: open
themes: [ducking]
difficulty: medium
rating: 1110
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - SA SU GK GO EK G8 SO HA
  - SZ H7 EZ HK HZ EU H9 SK
  - E7 GA S9 HU EA G9 S7 EO
  - H8 S8 GZ GU G7 HO E8 E9
  declarer: 0
  play: SU HZ EO H8 HU GU SO H7 GO H9 GA HO SA SK S7 S8 G8
  target: 61
  nudge:
    en: >-
      Resi can take this trick. Which discard prepares her next lead?
    de: >-
      Resi kann diesen Stich machen. Mit welchem Abwurf bereitest du ihr nächstes Ausspiel vor?
  proof:
    lines:
    - EU G9 GZ EZ EA E8 EK E7 E9 HA SZ GK HK S9 G7
    - HK G9 GZ EU E7 G7 HA SZ S9 E8 EK EZ EA E9 GK
    - EZ G9 GZ E8 EK EU EA SZ S9 G7 HA GK HK E7 E9
    - EZ G9 GZ E8 EK HK EA EU E7 G7 HA SZ S9 E9 GK
    - EZ G9 GZ E8 EK HK EA SZ S9 G7 HA GK EU E7 E9
    - EZ G9 GZ E8 EK SZ EA E7 E9 GK HK EU S9 G7 HA
    - SZ G9 GZ G7 GK EZ E7 EK HK EA E8 EU S9 E9 HA
idea:
  en: >-
    Smear {EZ}. Resi can take the trick with {GZ}, and you are then out of {eichel}. If she leads that
    suit, Sepp has to play {EA}, and you can trump it.


    {HK} wastes a trump on a trick that is Resi’s anyway, and in the line below {EZ} falls to {EA}. Smear
    {SZ}, and you are not yet out of {eichel}: the other side can get {EZ} then too.
  de: >-
    Schmier {EZ:acc}. Resi kann den Stich mit {GZ:dat} machen, und du bist dann in {eichel} frei. Spielt
    sie diese Farbe aus, muss Sepp {EA:acc} zugeben, und du kannst stechen.


    {HK} verschwendet einen Trumpf auf einen Stich, der ohnehin Resi gehört, und in der Folge unten fällt
    {EZ} unter {EA:acc}. Schmierst du {SZ:acc}, bist du in {eichel} noch nicht frei, und die andere Partei
    kann {EZ:acc} ebenfalls fangen.

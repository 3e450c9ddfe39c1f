version: 1
id: psg2kael
game: schafkopf
kind: open
themes: [escaping-schneider, what-to-keep]
difficulty: hard
rating: 1420
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - GU EK EA SO G9 G8 HO E7
  - GO H7 HA S7 HZ E9 SK EO
  - GA S8 H8 GK EU SU H9 G7
  - GZ HU EZ S9 SA E8 SZ HK
  declarer: 1
  play: HO HA H8 HK SO HZ H9 HU GU GO SU S9 EO EU
  target: 91
  nudge:
    en: >-
      In which suit can Xaver stop the other side without your help?
    de: >-
      In welcher Farbe hält Xaver die andere Partei auch ohne dich auf?
  proof:
    lines:
    - EZ G8 E9 S8 E8 EA E7 S7 GK GZ EK SK G7 SZ G9 H7 GA SA
    - E8 G8 E9 S8 EZ EA E7 S7 GK GZ EK SK G7 SZ G9 H7 GA SA
    - GZ EK E9 S8 EZ EA G8 S7 GA E8 GK SZ G9 H7 SK G7 SA E7
    - GZ EK E9 S8 EZ EA G8 S7 GA SA GK E8 G9 SK G7 SZ E7 H7
    - GZ EK E9 S8 EZ EA G8 S7 GA SA GK SZ G9 H7 SK G7 E8 E7
    - GZ EK E9 S8 EZ EA G8 S7 GA SZ GK E8 G9 SK G7 SA E7 H7
    - GZ EK E9 S8 E8 EA G8 S7 GA EZ GK SZ G9 H7 SK G7 SA E7
    - GZ EK E9 S8 E8 EA G8 S7 GA SA GK EZ G9 H7 SK G7 SZ E7
    - GZ EK E9 S8 E8 EA G8 S7 GA SA GK SZ G9 H7 SK G7 EZ E7
    - GZ EK E9 S8 E8 EA G8 S7 GA SZ GK EZ G9 H7 SK G7 SA E7
    - GZ EK E9 S8 E8 EA G8 S7 GA SZ GK SA G9 H7 SK G7 EZ E7
    - SA EK S7 S8 SZ E7 E8 EA E9 G7 G8 H7 GK GZ SK GA EZ G9
    - SZ EK S7 S8 SA E7 E8 EA E9 G7 G8 H7 GK GZ SK GA EZ G9
idea:
  en: >-
    Throw {GZ}: Xaver holds {GA} and {GK}, so he looks after that suit. You need the rest. {E8} can go
    under Sepp’s {EA:bare}, and {SA} and {SZ} stand over Resi’s two {schellen:adj} cards.


    {E8} looks cheaper, but without it {EZ} can fall to {EA}. In the line below Sepp then goes on with
    {eichel}, and your side takes no trick at all.
  de: >-
    Wirf {GZ:acc} ab: Xaver hat {GA:acc} und {GK:acc} und hält diese Farbe allein. Den Rest brauchst du.
    {E8:acc} kannst du auf Sepps {EA:bare} zugeben, und {SA} und {SZ} stehen über Resis zwei {schellen}-Karten.


    {E8} sieht billiger aus, doch ohne {E8:pron,acc} kann {EZ} unter {EA:acc} fallen. In der Folge unten
    spielt Sepp dann {eichel} weiter, und deine Partei macht gar keinen Stich.

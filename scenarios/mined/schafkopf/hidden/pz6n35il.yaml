version: 1
id: pz6n35il
game: schafkopf
kind: hidden
themes: [smearing]
difficulty: medium
rating: 1320
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - S8 G8 EK S7 SZ EO GZ HK
  - EA EZ H7 GK S9 HO HA HU
  - E8 EU G9 GU SU HZ E7 SA
  - GA GO H9 SO H8 E9 G7 SK
  declarer: 3
  play: S7 S9 SA SK EU H8 HK HO EA E7 E9 EK EZ E8 SO EO S8
  nudge:
    en: >-
      Would a small trump hold against the two players behind you?
    de: >-
      Würde ein kleiner Trumpf gegen die beiden hinter dir halten?
  proof:
    good: {GK: 66}
    poor: {HU: 30, HA: 21, H7: 13}
    lead: {rollouts: 19, solves: 20}
idea:
  en: >-
    Throw off {GK}, your only side card. With {GA} and {GZ} still out, it would hardly take a trick. You
    keep all three trumps, so you can follow a trump lead with {H7} and choose the moment for {HA}.


    Trumping with {H7} achieves little. Sepp and Resi play after you, at most one of them still has {schellen},
    and every other trump is higher.
  de: >-
    Wirf {GK:acc} ab, deine einzige Farbkarte. Solange {GA} und {GZ} draußen sind, macht {GK:pron} kaum
    einen Stich. Du behältst alle drei Trümpfe, kannst auf Trumpf {H7:acc} zugeben und für {HA:acc} den
    richtigen Stich abwarten.


    Mit {H7:dat} zu stechen bringt wenig. Sepp und Resi kommen nach dir, höchstens einer von beiden hat
    noch {schellen}, und jeder andere Trumpf ist höher.

version: 1
id: poo45lsr
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1620
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - EO H7 E7 GU SK GO GK E8
  - HU H8 SU HK S8 SA H9 G7
  - SO GA EZ HZ HA G9 E9 SZ
  - S7 GZ S9 EA HO EK G8 EU
  declarer: 0
  play: EO H8 HA EU GO H9 HZ HO H7 HK SO S7 E9 EA E7
  nudge:
    en: >-
      Who is probably Xaver’s partner? And what would you like to do when the called suit is led?
    de: >-
      Wer ist wohl Xavers Partner? Und was würdest du gern tun, wenn die gerufene Farbe kommt?
  proof:
    good: {G7: 57}
    poor: {S8: 22, SA: 18, HU: 11, SU: 11}
    lead: {rollouts: 22, solves: 39}
idea:
  en: >-
    Sepp gave Xaver {HA} and {HZ}, so he is probably the partner. If so, Resi’s trick is yours already.
    Throw {G7}, your only card of the called suit. When {gras} is led, you can then probably trump {GA}.


    {SU} spends a trump on a trick that your side probably has anyway. And as long as you hold {G7}, you
    cannot trump {GA}.
  de: >-
    Sepp hat Xaver {HA:acc} und {HZ:acc} geschmiert, ist also wohl der Partner. Dann gehört euch Resis
    Stich schon. Wirf {G7:acc} ab, deine einzige Karte der gerufenen Farbe. Kommt dann {gras}, kannst
    du wahrscheinlich {GA:acc} stechen.


    Mit {SU:dat} verbrauchst du einen Trumpf für einen Stich, den ihr wohl ohnehin habt. Und solange du
    {G7:acc} hast, kannst du {GA:acc} nicht stechen.

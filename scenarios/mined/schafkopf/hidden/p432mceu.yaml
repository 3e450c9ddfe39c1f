version: 1
id: p432mceu
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1380
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - GK SA EO HO GZ S8 H8 EZ
  - GA H7 SU E8 GU S7 EU H9
  - S9 EA E7 HK SO HA G8 G7
  - G9 E9 HZ SZ EK GO SK HU
  declarer: 1
  play: EZ E8 EA E9 SO HZ EO H7 SA S7 S9 SZ S8 H9 E7 SK SU HK HU H8 EK
  nudge:
    en: >-
      Can Sepp and Resi still follow suit? What will they do with Xaver’s trick?
    de: >-
      Können Sepp und Resi noch zugeben? Was machen sie mit Xavers Stich?
  proof:
    good: {HO: 79}
    poor: {GK: 17, GZ: 16}
    lead: {rollouts: 9, solves: 35}
idea:
  en: >-
    Xaver has led the last {eichel:adj} card, so Sepp or Resi will almost surely trump. Put in {HO}: only
    {GO} is higher. If Xaver holds that, your side takes this trick and another one later.


    If you throw {GK}, any trump takes the trick. And when trumps are led, {HO} may fall in the same trick
    as {GO}.
  de: >-
    Xaver hat die letzte Karte in {eichel} ausgespielt, also sticht Sepp oder Resi fast sicher. Stich
    mit {HO:dat}: Höher ist nur {GO}. Hat Xaver {GO:pron,acc}, macht ihr diesen Stich und später noch
    einen.


    Wirfst du {GK:acc} ab, reicht den anderen jeder Trumpf. Und wenn Trumpf kommt, fällt {HO} womöglich
    in denselben Stich wie {GO}.

version: 1
id: pcd6uls5
game: schafkopf
kind: hidden
themes: [taking-the-trick]
difficulty: hard
rating: 1580
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - SU EK SZ GZ SK H9 SA E9
  - G8 G7 EZ SO E8 EA HO S9
  - E7 GA GU EO S8 H8 HK GO
  - S7 HZ HU H7 G9 HA EU GK
  declarer: 2
  play: E9 EA E7 HA S7 SK S9 S8 SA
  nudge:
    en: >-
      If you stay out of this trick, what must Sepp do, with Resi behind him?
    de: >-
      Was muss Sepp tun, mit Resi hinter sich, wenn du diesen Stich laufen lässt?
  proof:
    good: {HO: 63, SO: 63}
    poor: {G8: 51, G7: 51, E8: 46, EZ: 38}
    lead: {rollouts: 18, solves: 19}
idea:
  en: >-
    Trump with {HO} or {SO}. Only one {schellen:adj} card is still out, so Resi, who plays last, can probably
    trump too. The only trumps above yours are {EO} and {GO}, and Sepp, as declarer, is the likeliest
    to have them. He can then smear or shed a weak card.


    {G7} leaves the work to Sepp. To win the trick he must spend a trump ahead of Resi, and if he has
    to follow suit, he cannot win it at all.
  de: >-
    Stich mit {HO:dat} oder {SO:dat}. In {schellen} ist nur noch eine Karte draußen, also kann wohl auch
    Resi stechen, die hinten sitzt. Über deinen Trümpfen stehen nur {EO} und {GO}, und die hat am ehesten
    Sepp als Spielmacher. Er kann dann schmieren oder eine schwache Karte abwerfen.


    Mit {G7:dat} überlässt du Sepp die Arbeit. Will er den Stich, muss er vor Resi einen Trumpf opfern.
    Und muss er Farbe zugeben, ist der Stich weg.

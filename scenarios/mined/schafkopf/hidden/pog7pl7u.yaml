version: 1
id: pog7pl7u
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1530
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - EA E9 SZ G9 GA SK H8 GK
  - E8 HU GZ EZ GU GO S7 HA
  - EK EO G7 E7 S8 SA H7 HK
  - S9 HO H9 HZ EU G8 SO SU
  declarer: 3
  play: H8 HU H7 EU SU E9 GU HK GZ G7 G8 GA EA E8 E7
  nudge:
    en: >-
      The trick is already your side’s. Which card would you like to be rid of?
    de: >-
      Der Stich gehört euch schon. Welche Karte wärst du gern los?
  proof:
    good: {S9: 93}
    poor: {HZ: 78, HO: 68, SO: 68, H9: 55}
    lead: {rollouts: 12, solves: 16}
idea:
  en: >-
    Throw off {S9}. You play last, and your partner Sepp already has the trick. So your only side card
    goes for nothing, and you can trump whichever suit comes next.


    {HZ} brings ten points home, but spends a trump on a trick that was yours anyway. You still hold {S9},
    which will probably lose a trick with many points in it.
  de: >-
    Wirf {S9:acc} ab. Du sitzt hinten, und der Stich gehört schon deinem Partner Sepp. So wirst du deine
    einzige Farbkarte umsonst los und kannst danach jede Farbe stechen.


    {HZ} bringt zwar zehn Augen heim, aber du verbrauchst einen Trumpf für einen Stich, der euch schon
    gehört. Dir bleibt {S9}, und damit gibst du wahrscheinlich einen Stich mit vielen Augen ab.

version: 1
id: prcttcb6
game: schafkopf
kind: hidden
themes: [taking-the-trick]
difficulty: medium
rating: 1230
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - HZ S8 EU G7 SU SA SK H7
  - HK GU GA GO G8 GZ EA SO
  - E9 SZ S9 EK G9 HA H9 GK
  - EZ HU H8 HO EO E7 S7 E8
  declarer: 3
  play: EU HK H9 H8 SU GU HA HO EO HZ SO E9 E7 G7 EA EK GA G9 HU SK E8 H7
  nudge:
    en: >-
      Which {gras:adj} cards are still out? Count how many tricks you can take from here.
    de: >-
      Was ist in {gras} noch draußen? Zähl, wie viele Stiche du ab jetzt machen kannst.
  proof:
    good: {GO: 100}
    poor: {G8: 89, GZ: 0}
    lead: {rollouts: 33, solves: 28}
idea:
  en: >-
    Overtrump with {GO}, and the rest is yours. No other trump is left, and {GK} is the only {gras:adj}
    card still out. It falls under {GZ}, so even {G8} takes a trick.


    Throwing {G8} leaves this trick to Xaver, who led trumps and is probably Resi’s partner. The two then
    have 57 points already, and win if Sepp has to follow with {EZ}.
  de: >-
    Überstich mit {GO:dat}, dann gehört dir der Rest. Sonst gibt es keinen Trumpf mehr, und in {gras}
    ist nur noch {GK} draußen. Der fällt auf {GZ:acc}, also macht sogar {G8} einen Stich.


    Wirfst du {G8:acc} ab, bleibt der Stich bei Xaver. Er hat Trumpf gespielt und ist wohl Resis Partner.
    Dann haben die beiden schon 57 Augen und gewinnen, wenn Sepp {EZ:acc} zugeben muss.

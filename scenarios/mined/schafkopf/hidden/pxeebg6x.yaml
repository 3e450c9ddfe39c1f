version: 1
id: pxeebg6x
game: schafkopf
kind: hidden
themes: [taking-the-trick]
difficulty: hard
rating: 1400
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - GA HO EZ H8 EU G7 GZ HA
  - EK GK SZ S8 H7 EA SO E7
  - S9 GO G9 GU HK HU G8 SK
  - EO S7 HZ E8 SU E9 SA H9
  declarer: 3
  play: EZ EA HK E8 G8 HZ G7 GK EO H8 H7 HU H9 HA SO GO G9
  nudge:
    en: >-
      The trick is empty so far. Which cards of this suit are still out?
    de: >-
      Noch ist der Stich leer. Welche Karten dieser Farbe sind noch draußen?
  proof:
    good: {SU: 54}
    poor: {S7: 23, E9: 22, SA: 14}
    lead: {rollouts: 16, solves: 10}
idea:
  en: >-
    Trump with {SU}. The only {gras:adj} cards still out are {GA} and {GZ}, so if Sepp has to follow,
    you catch 10 or 11 points. {SU} is the lowest trump left, and will hardly find a better trick.


    After {E9}, only Resi can save the trick, and probably only by trumping. If she has a trump at all,
    it could have taken another trick instead. And {SU} is easily drawn later.
  de: >-
    Stich mit {SU:dat}. In {gras} sind nur noch {GA} und {GZ} draußen. Muss Sepp zugeben, fängst du also
    10 oder 11 Augen. {SU} ist der kleinste Trumpf im Spiel und findet kaum einen besseren Stich.


    Nach {E9:dat} kann nur Resi den Stich retten, und das wohl nur mit einem Trumpf. Wenn sie überhaupt
    einen hat, fehlt er ihr dann für einen weiteren Stich. Und {SU} wird dir später leicht gezogen.

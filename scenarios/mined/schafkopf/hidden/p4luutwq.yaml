version: 1
id: p4luutwq
game: schafkopf
kind: hidden
themes: [drawing-trumps]
difficulty: hard
rating: 1660
question:
  ask: hidden-card
  contract: wenz
  hands:
  - G8 H7 SA H9 SO SZ S8 S9
  - HZ GK S7 HA GO E8 G9 G7
  - HK GA GZ HO SK HU SU E7
  - EU EZ EO E9 H8 GU EA EK
  declarer: 3
  play: SA S7 SK GU EA G8 E8 E7
  proof:
    good: {EU: 59}
    poor: {E9: 5, EK: 4, EZ: 3, EO: 3, H8: 1}
    lead: {rollouts: 43, solves: 66}
idea:
  en: >-
    Lead {EU}. If {HU} and {SU} are in different hands, both fall. Nobody can then trump your four {eichel:adj}
    cards, and you give up only {H8}.


    Nobody else has {eichel} left, so {EZ} can be trumped at once, and the other opponents can add points.
    They may then win another rich trick against {H8}.
  de: >-
    Spiel {EU:acc} aus. Sitzen {HU} und {SU} verteilt, fallen beide. Dann kann niemand mehr deine vier
    Karten in {eichel} stechen, und du gibst nur {H8:acc} ab.


    Außer dir hat niemand mehr {eichel}. {EZ} kann also sofort gestochen werden, und die anderen Gegenspieler
    können schmieren. Gegen {H8:acc} machen sie danach vielleicht noch einen Stich mit vielen Augen.

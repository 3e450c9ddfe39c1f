version: 1
id: pyikjgs5
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1340
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - E7 SO G8 EU H9 S9 HZ EO
  - HU HA H7 HK GZ EK G7 G9
  - SZ E9 H8 S7 S8 GU SU GO
  - E8 HO GK GA SA EA EZ SK
  declarer: 0
  play: EO H7 H8 HO SO HK GO E8 E9 EA E7 EK GA G8 G7 SU S7 SA S9 HA GZ
  nudge:
    en: >-
      Resi plays last and may well trump. What should that cost her?
    de: >-
      Resi sitzt hinten und sticht womöglich. Was sollte sie das kosten?
  proof:
    good: {GU: 53}
    poor: {SZ: 18, S8: 14}
    lead: {rollouts: 23, solves: 22}
idea:
  en: >-
    Resi plays last and may well be out of {gras}. Trump with {GU}: only {EU} beats it. Either the trick
    is yours, or she spends her best trump. If Xaver has {HU}, that can then take a trick, and you can
    smear {SZ}.


    If you throw {S8}, Resi can probably trump cheaply with {HZ} or {H9}, and keep {EU} to draw your trump.
  de: >-
    Resi sitzt hinten und ist womöglich in {gras} frei. Stich mit {GU:dat}: Darüber kommt nur {EU}. Entweder
    gehört dir der Stich, oder sie verbraucht ihren besten Trumpf. Hat Xaver {HU:acc}, kann er dann damit
    einen Stich machen, und du kannst {SZ:acc} schmieren.


    Wirfst du {S8:acc} ab, kann Resi wahrscheinlich billig mit {HZ:dat} oder {H9:dat} stechen und dir
    mit {EU:dat} deinen Trumpf ziehen.

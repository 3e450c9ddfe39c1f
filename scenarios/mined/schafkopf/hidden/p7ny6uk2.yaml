version: 1
id: p7ny6uk2
game: schafkopf
kind: hidden
themes: [trump-in-defence]
difficulty: medium
rating: 1230
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - E9 EO HK HO E7 SK HA HU
  - S7 G7 GO EU S8 GZ H9 SA
  - SZ G8 GA GK H8 EA EK E8
  - SU G9 GU HZ H7 EZ S9 SO
  declarer: 0
  play: EO H9 H8 H7 HU GO SZ HZ EU E8 SO HO HK S7 EK SU
  proof:
    good: {GU: 46}
    poor: {G9: 10, EZ: 5, S9: 1}
    lead: {rollouts: 23, solves: 42}
idea:
  en: >-
    Xaver and Resi have both failed to follow trump, so Sepp holds {HA}, the only trump still out. Lead
    {GU}: it catches {HA}, and Sepp has nothing left to trump with.


    {S9} seeks {SA}, but nobody on your side can trump it. You give up the lead, and Sepp may get to trump
    a trick with {HA}.
  de: >-
    Xaver und Resi haben beide keinen Trumpf mehr zugegeben, also hat Sepp {HA:acc}, den einzigen fehlenden
    Trumpf. Spiel {GU:acc}: Damit fängst du {HA:acc}, und Sepp kann nichts mehr stechen.


    Mit {S9:dat} suchst du {SA:acc}, aber aus deiner Partei kann keiner stechen. Du gibst das Ausspiel
    ab, und Sepp kommt vielleicht dazu, mit {HA:dat} zu stechen.

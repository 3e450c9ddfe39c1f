version: 1
id: pfxv5h6b
game: schafkopf
kind: hidden
themes: [cashing]
difficulty: medium
rating: 1240
question:
  ask: hidden-card
  contract: wenz
  hands:
  - EK G9 GZ S9 EZ S8 GK HO
  - GA SZ E9 EU HU H7 SA HA
  - H8 E7 EO GU SU SK GO H9
  - SO HZ G8 HK G7 S7 EA E8
  declarer: 1
  play: G9 GA GO G7 EU SU G8 S8 HA H8 HK HO SA SK S7 S9
  nudge:
    en: >-
      The last trump against you is higher than yours. How can you bring it out without losing your own?
    de: >-
      Der letzte Trumpf der anderen steht über deinem. Wie holst du ihn heraus, ohne deinen zu verlieren?
  proof:
    good: {SZ: 65}
    poor: {E9: 29, H7: 22, HU: 3}
    lead: {rollouts: 31, solves: 60}
idea:
  en: >-
    You have 51 points, so {SZ} is enough if it gets through. If it is trumped, that costs the opponents
    their last trump. Your own is then sure of a trick, and you can try to pick one with the 10 points
    you need.


    Lead {HU}, and it simply falls to {GU}. You have then lost the lead and have no trump to get it back,
    so your {ten:bare} will hardly take a trick.
  de: >-
    Du hast 51 Augen, also reicht {SZ}, wenn niemand sticht. Wird gestochen, kostet das die Gegenspieler
    ihren letzten Trumpf. Dann macht deiner sicher einen Stich, und du kannst versuchen, damit die fehlenden
    10 Augen zu holen.


    Spielst du {HU:acc} aus, kommt einfach {GU} darüber. Dann bist du das Ausspiel los und hast keinen
    Trumpf, um es zurückzuholen. {ten:the} macht so kaum noch einen Stich.

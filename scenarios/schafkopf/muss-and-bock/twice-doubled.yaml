version: 1
id: twice-doubled
game: schafkopf
kind: rule
themes: [muss-and-bock]
difficulty: medium
title:
  en: "Twice doubled"
  de: "Doppelt gemoppelt"
story:
  en: >-
    It is a Bock round, and you said Kontra on top of it. Sepp thinks that doubling once is enough
    for one game.
  de: >-
    Es läuft eine Bockrunde, und du hast auch noch Kontra gegeben. Sepp findet, einmal verdoppeln
    reicht für ein Spiel.
question:
  ask: settle
  options: {all_pass: bock}
  contract: sauspiel-S
  declarer: 1
  kontras: [0]
  doubler: true
  traps: [doubles-add-up]
  play: EA E9 E8 EZ GA G8 G7 GZ EO H7 H8 HA GO HK S8 SU H9 SO EK E7 HO GK G9 HU S7 SA SZ HZ EU GU S9 SK
idea:
  en: >-
    Bock and Kontra each double the game, so together they make it four times as dear.
  de: >-
    Bock und Kontra verdoppeln jeweils, zusammen zählt das Spiel also vierfach.

version: 1
id: a-bet-is-a-bet
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: hard
title:
  en: "A bet is a bet"
  de: "Wettschulden sind Ehrenschulden"
story:
  en: "You have lost a bet and must play a Solo, whatever you are dealt. Your best trump is {HZ}."
  de: >-
    Du hast eine Wette verloren und musst ein Solo spielen, egal was kommt. Dein bester Trumpf ist
    {HZ}.
question:
  ask: runners
  contract: solo-H
  hand: HZ HK H9 H8 H7 EA GA SA
  traps: [no-runners-without, runners-stop-after-the-ober]
  nudge:
    en: "Count the trumps above your best one. Does a Solo pay for all of them?"
    de: "Zähl die Trümpfe über deinem besten. Werden im Solo alle bezahlt?"
idea:
  en: >-
    The defenders hold nine trumps in a row: four {ober:pl}, four {unter:pl} and {HA}. But in a
    Solo runners are counted only up to eight, so the ninth is free. In a Sauspiel the row would
    go on. You play “without eight”.
  de: >-
    Die Gegenspieler haben neun Trümpfe am Stück: vier {ober:pl}, vier {unter:pl} und {HA:acc}. Im
    Solo zählen Laufende aber nur bis acht, der neunte ist gratis. Im Sauspiel ginge die Reihe
    weiter. Du spielst „ohne acht“.
origin:
  hands:
    - HZ HK H9 H8 H7 EA GA SA
    - EO GO HA E9 G9 G7 SZ S8
    - SO GU HU SU E7 GZ G8 SK
    - HO EU EZ EK E8 GK S9 S7
  declarer: 0

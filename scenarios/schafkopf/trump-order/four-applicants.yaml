version: 1
id: four-applicants
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: hard
title:
  en: "Four applicants"
  de: "Vier Bewerber"
story:
  en: >-
    Resi’s king is winning the first trick of your Wenz. Two {unter:pl}, {ober:a} and a ten apply
    for the job.
  de: >-
    Resis König liegt im ersten Stich deines Wenz vorn. Zwei {unter:pl}, {ober:a} und eine Zehn
    bewerben sich um den Stich.
question:
  ask: winning-cards
  contract: wenz
  hands:
    - EO E7 G9 H8 H7 SZ SK SO
    - EK E9 E8 GK G8 HK HO S7
    - HU SU GA G7 HZ H9 S9 S8
    - EU GU EA EZ GZ GO HA SA
  declarer: 3
  play: G9 GK G7
  traps: [may-always-trump, king-above-ten]
  nudge:
    en: "A card must pass two tests: you may play it, and it beats the king."
    de: "Eine Karte muss zwei Prüfungen bestehen: Du darfst sie spielen, und sie kommt über den König."
idea:
  en: >-
    You hold two real {gras:adj} cards, so you must follow suit, and that rules out both
    {unter:pl}. In a Wenz {GO} is a plain card below the king. That leaves {GZ}, which ranks above
    the king.
  de: >-
    Du hast zwei echte {gras}-Karten und musst zugeben. Damit scheiden beide {unter:pl} aus. {GO}
    ist im Wenz eine gewöhnliche Karte unter dem König. Bleibt {GZ}, und die steht über dem König.

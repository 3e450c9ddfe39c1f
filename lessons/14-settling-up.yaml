version: 1
id: settling-up
title: {en: "Settling up", de: "Abrechnen"}
summary: {en: "The whole bill, and who hands what to whom.", de: "Die ganze Rechnung, und wer wem was hinüberschiebt."}
cover: EO GO SZ
contract: sauspiel-E
cells:
  - id: routine
    title: {en: "Always in the same order", de: "Immer in derselben Reihenfolge"}
    say:
      en: "At the table the [price](term:tariff) is said aloud: **the game**, then **Schneider** and **Schwarz**, then the **runners**, and last every **doubling**. In a Sauspiel, each loser pays the total to one winner."
      de: "Am Tisch wird der [Preis](term:tariff) laut vorgerechnet: **das Spiel**, dann **Schneider** und **Schwarz**, dann die **Laufenden**, zuletzt jede **Verdopplung**. Im Sauspiel zahlt jeder Verlierer diesen Betrag an einen Gewinner."
    ask: payout
    hand: EO HO GU HU HA H8 E9 SA
    partner: SO H9 EA EK G9 G7 SK S7
    points: 94
    traps: each-loser-pays-both
    then: {en: "The declarer gets no more than his partner, and the four amounts add up to zero.", de: "Der Spielmacher bekommt nicht mehr als sein Partner, und die vier Beträge ergeben zusammen null."}
  - id: long-run
    title: {en: "How far does it run?", de: "Wie weit läuft es?"}
    ask: runners
    hand: EO HO SO GU SU HA E8 G7
    partner: GO EU HU HZ H7 EA S9 S8
    traps: [runners-stop-after-the-unter, runners-stop-after-the-ober]
    then: {en: "In a Sauspiel all 14 trumps can run. In a Solo at most 8 count, in a Wenz 4.", de: "Im Sauspiel können alle 14 Trümpfe laufen. Im Solo zählen höchstens 8, im Wenz 4."}
  - id: other-side
    title: {en: "From the other side", de: "Von der anderen Seite"}
    say: {en: "A lucky win. Now work it out for one of the losers.", de: "Glücklich gewonnen. Rechne diesmal für einen der Verlierer."}
    ask: payout
    whose: defender
    hand: EU GU HU HA HZ H9 E7 GA
    partner: SU HK EA EZ G9 G8 SA S7
    points: 61
    traps: no-runners-without
  - id: own-runners
    title: {en: "The best trumps, and still …", de: "Die besten Trümpfe, und trotzdem …"}
    ask: payout
    hand: EO GO H8 H7 E9 GK S9 S8
    partner: HO EA EK E8 G9 G8 G7 S7
    points: 30
    traps: [losers-runners-lapse, thirty-frees-declarers]
  - id: ninety
    title: {en: "Exactly ninety", de: "Genau neunzig"}
    say: {en: "Four things to watch: the Schneider limit, the runners, the Kontra, and how many pay.", de: "Vier Dinge sind zu beachten: die Schneidergrenze, die Laufenden, das Kontra und wie viele zahlen."}
    ask: payout
    contract: wenz
    hand: EU GU SU GA GZ GO SA H7
    points: 90
    kontras: 1
    traps: [defenders-need-31, soloist-is-paid-once]
  - id: disaster
    title: {en: "An expensive evening", de: "Ein teurer Abend"}
    ask: payout
    whose: defender
    contract: solo-S
    hand: SO GU HU SA SK S9 S8 EZ
    points: 27
    kontras: 2
    traps: only-the-base-is-doubled
    then: {en: "And you pay that three times.", de: "Und du zahlst das dreimal."}
  - id: vary
    explore: payout
    say: {en: "Switch the game, add Kontra, swap cards. Which single swap raises the Sauspiel’s price most?", de: "Wechsle das Spiel, gib Kontra, tausch Karten. Welcher einzelne Tausch macht das Sauspiel am teuersten?"}
    hand: EO GO EU GU HA H9 E8 SA
    partner: SO HU H7 EA GK G9 SZ S8
    points: 75
    contracts: [sauspiel-E, solo-H, wenz]
  - id: practise
    drill: payout
    contracts: [sauspiel-E, sauspiel-G, solo-S, wenz]
    exposes: [each-loser-pays-both, runners-pay-once, losers-runners-lapse, soloist-is-paid-once]
    rounds: 4
  - id: practise-runs
    title: {en: "Long runs", de: "Lange Reihen"}
    drill: runners
    exposes: [runners-stop-after-the-ober, runners-stop-after-the-unter]
    rounds: 2

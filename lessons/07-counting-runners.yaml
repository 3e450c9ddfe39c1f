version: 1
id: counting-runners
title: {en: "Runners and what to pay", de: "Laufende und der Preis"}
summary: {en: "Top trumps cost extra, and Kontra doubles. Work out the bill.", de: "Hohe Trümpfe kosten extra, Kontra verdoppelt. Rechne selbst ab."}
cover: HO SO EU
contract: sauspiel-G
cells:
  - id: the-ladder
    title: {en: "A run from the top", de: "Eine Reihe von oben"}
    say: {en: "After the game comes the bill. For that, look at who was dealt the highest trumps. Start at {EO} and go down while the cards belong to **the same side**. These are the [runners](term:runners) (Laufende).", de: "Nach dem Spiel wird abgerechnet. Dafür zählt, wer die höchsten Trümpfe bekommen hat. Fang mit {EO:dat} an und geh abwärts, solange die Karten **derselben Partei** gehören. Das sind die [Laufenden](term:runners)."}
    show: [{cards: EO GO HO SO EU GU HU SU, notes: places}]
  - id: first-gap
    title: {en: "Stop at the first gap", de: "Bis zur ersten Lücke"}
    say: {en: "In a Solo you are a side on your own.", de: "Im Solo bist du allein eine Partei."}
    ask: runner-cards
    contract: solo-H
    hand: EO GO HO EU GU HA H9 SA
    traps: runners-skip-gaps
  - id: together
    title: {en: "Partners count together", de: "Partner zählen zusammen"}
    say: {en: "In a Sauspiel, the run may jump between your hand and your partner’s.", de: "Im Sauspiel darf die Reihe zwischen dir und deinem Partner hin- und herspringen."}
    ask: runner-cards
    hand: EO HO EU HA H9 H7 G8 SK
    partner: GO SO HU EZ E7 GA S9 S7
    traps: [only-the-declarer-runs, runners-stop-after-the-ober]
  - id: at-least-three
    title: {en: "Three or nothing", de: "Erst ab drei"}
    say: {en: "Runners are paid only from **three**. If your side has them, you play “**with** three”, “with four” and so on.", de: "Bezahlt werden Laufende erst ab **drei**. Hat deine Partei sie, spielst du „**mit** drei“, „mit vier“ und so weiter."}
    ask: runners
    hand: EO SO EU GU HZ H8 GK S7
    partner: GO SU H7 EA E9 GA G7 SZ
    traps: [two-runners-are-paid, runners-skip-gaps]
  - id: without
    title: {en: "Without", de: "Ohne"}
    say: {en: "If the defenders hold the run, you play “[without](term:with-and-without)”. Count the top trumps that your side lacks, down to its best one.", de: "Haben die Gegenspieler die Reihe, spielst du „[ohne](term:with-and-without)“. Zähl die höchsten Trümpfe, die deiner Partei fehlen, bis zu eurem besten."}
    ask: runners
    hand: EU HU HA HZ HK H8 G9 EA
    partner: SO H9 EK E8 GA SA S9 S8
    traps: [no-runners-without, only-the-declarer-runs]
    then: {en: "With or without, runners make the game dearer, and the winners collect.", de: "Ob mit oder ohne: Laufende machen das Spiel teurer, und das Geld bekommen die Gewinner."}
  - id: wenz
    title: {en: "In a Wenz", de: "Im Wenz"}
    say: {en: "A Wenz has only four trumps, so runners are paid from **two**.", de: "Im Wenz gibt es nur vier Trümpfe, deshalb zählen Laufende schon ab **zwei**."}
    ask: runners
    contract: wenz
    hand: EU GU SU EA EZ EO SA SZ
    traps: wenz-needs-three-runners
  - id: vary
    explore: runners
    say: {en: "One card is missing for a long run. Find it! Then take away {EO}, or switch the game.", de: "Zu einer langen Reihe fehlt eine einzige Karte. Finde sie! Nimm dann {EO:acc} weg oder wechsle das Spiel."}
    hand: EO GO EU GU HA H9 G8 S7
    partner: SO HU H7 EK E9 GA SZ S8
    contracts: [sauspiel-G, solo-H, wenz]
  - id: price
    title: {en: "The bill", de: "Die Abrechnung"}
    say: {en: "A Sauspiel costs **10**, a Solo or Wenz **50**. Add **10** each for Schneider, for Schwarz, and for every runner.", de: "Ein Sauspiel kostet **10**, ein Solo oder Wenz **50**. Dazu kommen je **10** für Schneider, für Schwarz und für jeden Laufenden."}
    ask: price
    hand: EO HO GU HA HK H7 GK E8
    partner: GO SU H9 EA E7 GA SK S9
    points: 95
    traps: runners-pay-once
    then: {en: "Each loser pays that once, and each winner gets it once. In a pub these are usually cents, so bring coins, and ask what the table charges.", de: "So viel zahlt jeder Verlierer, und so viel bekommt jeder Gewinner. Im Wirtshaus sind das meist Cent: Nimm Kleingeld mit und frag, um wie viel gespielt wird."}
  - id: kontra
    title: {en: "“Kontra!”", de: "„Kontra!“"}
    say: {en: "A defender who expects to win may say [Kontra](term:kontra), before the second card of the first trick. That **doubles the whole price**. The declaring side may answer [Retour](term:retour), which doubles it again.", de: "Ein Gegenspieler, der an den Sieg glaubt, darf vor der zweiten Karte des ersten Stichs [Kontra](term:kontra) geben. Das **verdoppelt den ganzen Preis**. Die Spielerpartei kann mit [Retour](term:retour) noch einmal verdoppeln."}
    ask: price
    hand: EO GO EU HA H9 G8 SA S7
    partner: HO H7 EK E9 GA GK S9 S8
    points: 68
    kontras: 1
    then: {en: "You never have to say it. On your first evening, just know what it costs.", de: "Kontra geben musst du nie. Für den ersten Abend reicht es, wenn du weißt, was es kostet."}
  - id: payout
    title: {en: "One against three", de: "Einer gegen drei"}
    say: {en: "Playing alone, you settle with each of the three defenders.", de: "Wer allein spielt, rechnet mit jedem der drei Gegenspieler ab."}
    ask: payout
    contract: solo-E
    hand: EO GO HO HU EA E9 E8 GK
    points: 58
    traps: [soloist-is-paid-once, losers-runners-lapse]
    then: {en: "Your own runners can cost you dearly when you lose.", de: "Wer verliert, zahlt auch für die eigenen Laufenden."}
  - id: practise
    drill: runners
    contracts: [sauspiel-E, sauspiel-S, solo-G, wenz]
    exposes: [only-the-declarer-runs, no-runners-without, two-runners-are-paid, runners-skip-gaps]
    rounds: 4

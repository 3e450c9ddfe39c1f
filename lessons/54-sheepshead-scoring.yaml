version: 1
id: sheepshead-scoring
track: sheepshead
title: {en: "Keeping score", de: "Aufschreiben"}
summary: {en: "Who gets what, and why the picker has twice the stake.", de: "Wer was bekommt, und warum der Picker doppelt dabei ist."}
cover: KC 10H AD
rules: sheepshead
contract: call-AC
cells:
  - id: shares
    title: {en: "Two against three", de: "Zwei gegen drei"}
    say:
      en: "Points decide who wins the hand, but the score is kept in shares. With 61 to 90 points the picker’s side wins, and each opponent loses **1**. The partner gets one of those three shares, the picker the rest."
      de: "Die Augen entscheiden, wer gewinnt. Aufgeschrieben werden aber Anteile. Mit 61 bis 90 Augen gewinnt die Partei des Pickers, und jeder Gegner verliert **1**. Einen dieser drei Anteile bekommt der Partner, den Rest der Picker."
    ask: share
    points: 74
    tricks: 4
    traps: partners-share-equally
    then: {en: "The five scores always add up to zero.", de: "Die fünf Beträge ergeben zusammen immer null."}
  - id: tie
    title: {en: "Sixty each", de: "Sechzig zu sechzig"}
    say: {en: "When the picker’s side loses, the same shares go the other way.", de: "Verliert die Partei des Pickers, fließen dieselben Anteile in die andere Richtung."}
    ask: share
    role: partner
    points: 60
    tricks: 4
    then: {en: "A tie is a loss, and having more tricks does not help.", de: "Gleichstand heißt verloren, und mehr Stiche helfen nicht."}
  - id: schneider
    title: {en: "Schneider", de: "Schneider"}
    say:
      en: "A heavy loss is called [Schneider](term:schneider), and makes each share **2**. For the opponents that means the picker’s side has 91 or more."
      de: "Eine hohe Niederlage heißt [Schneider](term:schneider), und jeder Anteil ist dann **2**. Die Gegner sind Schneider, wenn die Partei des Pickers mindestens 91 hat."
    ask: share
    role: opponent
    points: 90
    tricks: 5
    then: {en: "Thirty points saved you. One fewer would have cost 2.", de: "Dreißig Augen haben euch gerettet. Eines weniger hätte 2 gekostet."}
  - id: thirty
    title: {en: "Thirty is not always enough", de: "Dreißig reichen nicht immer"}
    say: {en: "The picker’s side needs one more for everything: 61 to win, and 31 to escape Schneider.", de: "Die Partei des Pickers braucht überall ein Auge mehr: 61 zum Sieg und 31, um aus dem Schneider zu kommen."}
    ask: share
    points: 30
    tricks: 2
    traps: partners-share-equally
  - id: no-tricker
    title: {en: "The no-tricker", de: "Schwarz"}
    say:
      en: "If a side takes no trick at all, that is a [no-tricker](term:no-tricker), and each share is **3**."
      de: "Macht eine Partei gar keinen Stich, ist sie [schwarz](term:no-tricker), und jeder Anteil ist **3**."
    ask: share
    role: opponent
    points: 0
    tricks: 0
  - id: empty-trick
    title: {en: "All the points", de: "Alle Augen"}
    say: {en: "The opponents took one trick, with nothing in it but sevens, eights and nines.", de: "Die Gegner haben einen Stich gemacht, mit lauter Siebenern, Achtern und Neunern."}
    ask: share
    role: partner
    points: 120
    tricks: 5
    traps: no-points-is-a-no-tricker
  - id: alone
    title: {en: "One against four", de: "Einer gegen vier"}
    say: {en: "A picker who goes [alone](term:alone) settles with all four opponents by himself.", de: "Wer [allein spielt](term:alone), rechnet mit allen vier Gegnern selbst ab."}
    ask: share
    contract: alone
    points: 93
    tricks: 5
  - id: vary
    explore: share
    say: {en: "Go through the whole scale. What is the most that one hand can cost you?", de: "Probier alle Ergebnisse durch. Was kann dich ein Spiel höchstens kosten?"}
    points: 75
    tricks: 4
    contracts: [call-AC, alone]
  - id: practise
    drill: share
    contracts: [call-AC, call-AS, call-AH, alone]
    exposes: [partners-share-equally, no-points-is-a-no-tricker]
    rounds: 4

version: 1
id: judging-a-wenz
title: {en: "Is this hand worth a Wenz?", de: "Reicht das für einen Wenz?"}
summary: {en: "The side suits do the work.", de: "Die Arbeit machen die Farben."}
track: tactics
cover: EU GU EA
cells:
  - id: textbook
    title: {en: "The yardstick", de: "Der Maßstab"}
    say: {en: "A [Wenz](term:wenz) has only four trumps, so most tricks are won in the suits. You want **two {unter:pl}, the higher the better, {ace:pl} and a long suit**. Having the lead helps.", de: "Ein [Wenz](term:wenz) hat nur vier Trümpfe, die meisten Stiche fallen also in den Farben. Du brauchst **zwei möglichst hohe {unter:pl}, {ace:pl} und eine lange Farbe**. Es hilft, wenn du selbst ausspielst."}
    ask: best-bid
    contract: wenz
    hand: EU GU EA EZ EK E8 GA S7
    proof: {good: {play: 100}, poor: {pass: 54}}
    then: {en: "Draw the two missing trumps, then play your {eichel:adj} cards from the top down.", de: "Zieh die zwei fehlenden Trümpfe, dann läuft dein {eichel} von oben herunter."}
  - id: low
    title: {en: "Two and two", de: "Zwei und zwei"}
    say: {en: "Two {unter:pl} and two {ace:pl} again. Is that the same?", de: "Wieder zwei {unter:pl} und zwei {ace:pl}. Ist das dasselbe?"}
    ask: best-bid
    contract: wenz
    hand: HU SU EA E9 GA G8 H7 SK
    seat: 2
    volunteers: [0]
    proof: {good: {pass: 56}, poor: {play: 4}}
    then: {en: "Both missing trumps beat yours, and you have four losers and no long suit.", de: "Beide fehlenden Trümpfe stechen deine, dazu hast du vier Verlustkarten und keine lange Farbe."}
  - id: all-four
    title: {en: "All four!", de: "Alle vier!"}
    say: {en: "Every trump in the game is yours.", de: "Jeder Trumpf im Spiel gehört dir."}
    ask: best-bid
    contract: wenz
    hand: EU GU HU SU EK G9 H8 S7
    seat: 1
    volunteers: [0]
    proof: {good: {pass: 19}, poor: {play: 4}}
    then: {en: "Four sure tricks, but the defenders put blanks on those and save their points for the other four.", de: "Vier sichere Stiche, aber darauf werfen die Gegenspieler ihre Spatzen. Die Augen heben sie für die anderen vier auf."}
  - id: long-suit
    title: {en: "One long suit", de: "Eine lange Farbe"}
    say: {en: "Only one {ace}, and you do not lead. Count the tricks that you can lose.", de: "Nur {ace:a}, und du spielst nicht aus. Zähl die Stiche, die du verlieren kannst."}
    ask: best-bid
    contract: wenz
    hand: EU HU SU GA GZ G9 G7 H8
    seat: 3
    volunteers: [1]
    proof: {good: {play: 100}, poor: {pass: 46}}
    then: {en: "Three trumps get you the lead. Once the others are out of {gras} and trumps, even {G7} takes a trick.", de: "Mit drei Trümpfen kommst du ans Ausspiel. Haben die anderen weder {gras} noch Trumpf, macht sogar {G7} einen Stich."}
  - id: not-solo
    title: {en: "Wenz or Solo?", de: "Wenz oder Solo?"}
    say: {en: "Six trumps for a Solo in {herz}, but no {ober}.", de: "Sechs Trümpfe für ein {herz}-Solo, aber ganz ohne {ober:pl}."}
    ask: best-game
    hand: EU GU HA HZ HK H7 EA G8
    proof: {good: {announce wenz: 100}, poor: {announce sauspiel-G: 94, announce solo-H: 29, announce solo-G: 0, announce solo-E: 0}}
    then: {en: "In a Solo four trumps would stand above yours. In a Wenz, none does.", de: "Im Solo stünden vier Trümpfe über deinen. Im Wenz kein einziger."}
  - id: not-wenz
    title: {en: "And the other way round", de: "Und umgekehrt"}
    say: {en: "Two {unter:pl} and {ace:a}. What are your {ober:pl} worth in a Wenz?", de: "Zwei {unter:pl} und {ace:a}. Was sind deine {ober:pl} im Wenz wert?"}
    ask: best-game
    hand: EO GO EU HU GA SK S9 S8
    proof: {good: {announce solo-S: 96}, poor: {announce sauspiel-S: 75, announce solo-G: 29, announce wenz: 17}}
    then: {en: "Next to nothing: there they rank below the king. With high {ober:pl}, think of a Solo.", de: "Fast nichts: Dort stehen sie unter dem König. Mit hohen {ober:pl,dat} denkst du besser an ein Solo."}
  - id: practise
    drill: best-bid
    contracts: [wenz]
    rounds: 4
  - id: guided
    title: {en: "Play it", de: "Jetzt am Tisch"}
    say: {en: "You speak first, and you will lead.", de: "Du sprichst zuerst und spielst auch aus."}
    ask: guided-deal
    hands: [EO EU GU EK EA E7 SA SZ, GO HO SU HZ H9 E9 G9 S9, SO HK H8 H7 E8 GK SK S7, HU HA EZ GA GZ G8 G7 S8]
    seat: 0
    steps:
      - say: {en: "Only three trumps for a Sauspiel. But which {unter:pl} are they?", de: "Fürs Sauspiel sind es nur drei Trümpfe. Aber welche {unter:pl} hast du da?"}
        proof: {good: {play: 86}, poor: {pass: 76}}
      - say: {en: "The two highest {unter:pl}, a long suit, and {SA} with its ten.", de: "Die zwei höchsten {unter:pl}, eine lange Farbe und {SA} samt Zehn."}
        proof: {good: {announce wenz: 87}, poor: {announce solo-E: 82, announce solo-S: 42}}
      - say: {en: "Two trumps are out, and either could catch {SA}.", de: "Zwei Trümpfe sind draußen, und jeder könnte {SA:acc} stechen."}
        proof: {good: {EU: 88, GU: 88}, poor: {SA: 81, SZ: 81, EO: 83, EK: 82, EA: 78, E7: 80}}
      - say: {en: "Both have fallen. Keep your last trump: you need it to get the lead back.", de: "Beide sind gefallen. Behalte deinen letzten Trumpf: Mit ihm kommst du wieder ans Ausspiel."}
        proof: {good: {EA: 100, SA: 100, SZ: 100}, poor: {EK: 100, EO: 100, E7: 100, GU: 65}}

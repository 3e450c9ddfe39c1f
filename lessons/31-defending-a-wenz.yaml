version: 1
id: defending-a-wenz
title: {en: "Three against a Wenz", de: "Zu dritt gegen einen Wenz"}
summary: {en: "Wear his trumps down, and guard your tens.", de: "Nimm ihm die Trümpfe, und halte deine Zehner besetzt."}
track: tactics
cover: EA HZ H8
cells:
  - id: aces
    title: {en: "Attack with {ace:pl}", de: "Angriff mit {ace:pl,dat}"}
    say: {en: "A Wenz player has very few trumps, and needs them to get the lead back. Offer him a choice that hurts: lose a rich trick, or spend a trump.", de: "Ein Wenzspieler hat nur wenige Trümpfe und braucht sie, um wieder ans Ausspiel zu kommen. Stell ihn vor eine Wahl, die wehtut: viele Augen hergeben oder einen Trumpf."}
    ask: best-defence
    contract: wenz
    hands: [SU EA EZ G9 G7 HO SO S7, EO E8 GZ GK G8 HK H9 SK, EU GU HU EK E7 H7 SA SZ, E9 GO GA HA HZ H8 S9 S8]
    declarer: 2
    proof: {good: {EA: 27}, fair: {EZ: 28}, poor: {G7: 22, G9: 22, HO: 22, S7: 21, SO: 21, SU: 18}}
  - id: carry-on
    title: {en: "Carry on", de: "Bleib dabei"}
    say: {en: "{GA} went through, and Resi had no {gras}. Which is the highest {gras:adj} card now?", de: "{GA} ist durchgegangen, und Resi hatte kein {gras}. Welche {gras}-Karte ist jetzt die höchste?"}
    ask: best-defence
    contract: wenz
    hands: [EK GA GZ GO G9 HK S9 S8, EU GU HU SU G8 G7 SZ SO, EZ EO E9 E7 H9 H8 SA SK, EA E8 GK HA HZ HO H7 S7]
    declarer: 1
    play: GA G7 EZ GK
    proof: {good: {GZ: 47}, fair: {GO: 47}, poor: {EK: 42, G9: 43, HK: 41, S9: 40, S8: 40}}
    then: {en: "Sepp must follow, trump or let ten points go. Each new suit that you open may be the one that he is waiting for.", de: "Sepp muss zugeben, stechen oder zehn Augen laufen lassen. Jede neue Farbe dagegen kann die sein, auf die er wartet."}
  - id: guard
    title: {en: "What to throw?", de: "Was wirfst du ab?"}
    say: {en: "Xaver leads his {ace:pl}, and you must discard. A ten is [guarded](term:guarded-ten) while it has a small card beside it, to give to the {ace}.", de: "Xaver spielt seine {ace:pl}, und du musst abwerfen. Eine Zehn ist [besetzt](term:guarded-ten), solange eine kleine Karte neben ihr steht, die du statt ihrer zugeben kannst."}
    ask: best-defence
    contract: wenz
    hands: [GU HU SU EA EO E8 SA SZ, GZ G8 HZ H8 H7 SO S8 S7, EZ E9 GA GO G9 HA H9 SK, EU EK E7 GK G7 HK HO S9]
    declarer: 0
    play: SA S7 SK S9 EA
    proof: {good: {H8: 59, H7: 59}, fair: {S8: 57}, poor: {SO: 55, G8: 51, GZ: 37, HZ: 36}}
    then: {en: "{HZ} has a guard to spare. Without {G8}, your {GZ:bare} could fall to {GA}. With it, the ten may stop his suit.", de: "{HZ} bleibt auch mit einer kleinen Karte besetzt. Ohne {G8:acc} aber könnte deine {GZ:bare} {GA:dat} zum Opfer fallen. Besetzt kann sie seine Farbe aufhalten."}
  - id: trump
    title: {en: "Your one trump", de: "Dein einziger Trumpf"}
    say: {en: "Xaver begins with {GA} instead of drawing trumps, and you have no {gras}.", de: "Xaver beginnt mit {GA:dat}, statt Trumpf zu ziehen, und du hast kein {gras}."}
    ask: best-defence
    contract: wenz
    hands: [EU EA EZ E9 GA GO HA HZ, HU E8 H9 H8 SA SZ S8 S7, GU EK GK G9 G8 HO SK SO, SU EO E7 GZ G7 HK H7 S9]
    declarer: 0
    play: GA
    proof: {good: {HU: 81}, poor: {E8: 72, H9: 69, H8: 69, S8: 68, S7: 68, SZ: 58, SA: 58}}
    then: {en: "Use a lone trump when you can. One round of trumps may take it from you for nothing.", de: "Nutz einen einzelnen Trumpf, sobald es geht. Sonst wird er dir womöglich gezogen, ohne etwas gebracht zu haben."}
  - id: force
    title: {en: "His last trump", de: "Sein letzter Trumpf"}
    say: {en: "Only {EU} is still out. Which suit did Sepp trump earlier?", de: "Nur {EU} ist noch draußen. Welche Farbe hat Sepp vorhin gestochen?"}
    ask: best-defence
    contract: wenz
    hands: [GZ GK G7 HK HO SZ SO S7, EK G9 HA HZ H8 SK S9 S8, HU SU EA EO E9 E7 H9 H7, EU GU EZ E8 GA GO G8 SA]
    declarer: 3
    play: HO HZ H7 GU SA S7 S8 SU EA E8 GZ EK
    proof: {good: {H9: 88}, poor: {HU: 41, E9: 36, E7: 36, EO: 34}}
    then: {en: "Leading {eichel} would run into {EZ}, which is still out. On {herz} he must spend a trump or give up the trick.", de: "Mit {eichel} liefest du in {EZ:acc}, die noch draußen ist. Auf {herz} muss er einen Trumpf opfern oder den Stich hergeben."}
  - id: harvest
    title: {en: "The harvest", de: "Die Ernte"}
    say: {en: "Is there {unter:a} among the cards not yet seen?", de: "Ist unter den fehlenden Karten noch {unter:a}?"}
    ask: best-defence
    contract: wenz
    hands: [SU E7 GO HZ H8 SA SZ SK, E8 G9 G8 G7 H7 SO S9 S8, EU HU EA EZ HA HK HO H9, GU EK EO E9 GA GZ GK S7]
    declarer: 2
    play: SA S8 HU S7 EA E9 E7 E8 HA GU HZ H7 GA GO G7 EU EZ EK SU SO
    proof: {good: {SZ: 100, SK: 100}, poor: {H8: 5}}
    then: {en: "No, all four have fallen. From now on the highest card of the suit led always wins, and the declarer is as helpless as anyone.", de: "Nein, alle vier sind gefallen. Ab jetzt gewinnt immer die höchste Karte der ausgespielten Farbe, und der Spielmacher ist so wehrlos wie jeder andere."}
  - id: practise
    drill: best-defence
    contracts: [wenz]
    rounds: 4
  - id: guided
    title: {en: "Play it", de: "Jetzt am Tisch"}
    say: {en: "Sepp plays a Wenz, and every point will count.", de: "Sepp spielt einen Wenz, und es wird auf jedes Auge ankommen."}
    ask: guided-deal
    contract: wenz
    hands: [GU EA EZ EK HK HO H8 S7, EU SU GZ GK G9 SA SZ SO, HU EO GA GO H9 SK S9 S8, E9 E8 E7 G8 G7 HA HZ H7]
    declarer: 1
    seat: 0
    steps:
      - say: {en: "Your lead. Make him pay for the trick with a trump.", de: "Du spielst aus. Lass ihn den Stich mit einem Trumpf bezahlen."}
        proof: {good: {EA: 39, EK: 42}, fair: {EZ: 40}, poor: {HO: 30, HK: 30, H8: 29, S7: 27, GU: 21}}
      - say: {en: "Sepp is running his {schellen}, and you have none left. Stop him.", de: "Sepp lässt sein {schellen} laufen, und du hast keins mehr. Halt ihn auf."}
        proof: {good: {GU: 94}, fair: {H8: 82, EK: 78}, poor: {HO: 81, HK: 78, EZ: 60}}
      - say: {en: "He trumped {eichel} in the first trick. Give him the same choice again.", de: "Im ersten Stich hat er {eichel} gestochen. Stell ihn noch einmal vor dieselbe Wahl."}
        proof: {good: {EZ: 93, EK: 94}, fair: {HO: 88, H8: 86, HK: 86}}
    then: {en: "You led {eichel} twice, and that cost Sepp both his trumps.", de: "Zweimal hast du {eichel} ausgespielt, und das hat Sepp beide Trümpfe gekostet."}

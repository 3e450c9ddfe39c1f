version: 1
id: endings
title: {en: "The last three tricks", de: "Die letzten drei Stiche"}
summary: {en: "Put the rules of thumb aside, and calculate.", de: "Schluss mit Faustregeln, jetzt wird gerechnet."}
track: tactics
cover: EO HU SA
cells:
  - id: take-it
    title: {en: "Count first", de: "Erst zählen"}
    say: {en: "Near the end, few cards are unknown, and sums beat rules of thumb. Your side has 49. Resi, your partner, holds the trick, but {GZ} is still out.", de: "Gegen Ende sind nur noch wenige Karten unbekannt, und Rechnen geht vor jeder Faustregel. Ihr habt 49. Deine Partnerin Resi hat den Stich, aber {GZ} ist noch draußen."}
    ask: best-ending
    contract: sauspiel-S
    hands: [EO SO HA HZ GA G8 SZ S9, SU H9 H7 E8 GZ G9 SK S7, HO EU GU HK EZ E7 GK SA, GO HU H8 EA EK E9 G7 S8]
    declarer: 0
    play: EO H7 HK H8 SO H9 HO HU EU GO HZ SU S8 SZ S7 SA GU G7 HA E8 GK EK
    proof: {good: {GA: 100}, poor: {G8: 55}}
    then: {en: "No trumps are left, so {GA} is safe: 49 + 19 = 68. Overtaking your partner is fine when it decides the game.", de: "Es gibt keinen Trumpf mehr, {GA} ist also sicher: 49 + 19 = 68. Den Stich des Partners zu übernehmen ist in Ordnung, wenn es das Spiel entscheidet."}
  - id: waste
    title: {en: "One trick or two?", de: "Ein Stich oder zwei?"}
    say: {en: "You and Xaver have 43, and he holds this trick.", de: "Du und Xaver habt 43, und er hat diesen Stich."}
    ask: best-ending
    contract: sauspiel-G
    hands: [EO GO H7 EZ E8 E7 GZ G8, EU HU SU HA H8 G9 S8 S7, HO SO HK H9 GA GK SA S9, GU HZ EA EK E9 G7 SZ SK]
    declarer: 1
    play: G8 G9 GA G7 HO HZ GO H8 GZ HA GK GU EA E7 SU SA HU H9 EK H7 S7 S9 SZ
    proof: {good: {EZ: 100, E8: 100}, poor: {EO: 0}}
    then: {en: "{EO} takes a trick whenever you like. Spend it on one that is yours already, and your side gets one trick instead of two.", de: "{EO} macht einen Stich, wann du willst. Verbrauchst du {EO:pron,acc} für einen, der euch schon gehört, bekommt ihr einen Stich statt zwei."}
  - id: empty
    title: {en: "An empty trick", de: "Ein leerer Stich"}
    say: {en: "Your Wenz. Usually you would save your last trump and shed. But the defenders have 58.", de: "Dein Wenz. Normalerweise würdest du den letzten Trumpf sparen und abspatzen. Aber die Gegenspieler haben 58."}
    ask: best-ending
    contract: wenz
    hands: [GU SU EO E9 HZ HK H9 SA, EZ GZ GK GO G9 G8 HO S8, EK E8 E7 GA G7 HA H8 H7, EU HU EA SZ SK SO S9 S7]
    declarer: 3
    play: SA S8 GA S7 E9 EZ E7 EA EU SU G8 G7 SZ GU GZ HA H9 HO H7 S9 G9 H8
    proof: {good: {HU: 100}, poor: {SK: 0, SO: 0}}
    then: {en: "Even {SO} would give them 61. Trump, and your two {schellen:adj} cards are the last of their suit: you win with 62.", de: "Schon {SO} brächte sie auf 61. Stichst du, sind deine zwei {schellen}-Karten die letzten ihrer Farbe: Du gewinnst mit 62."}
  - id: duck
    title: {en: "Lose the right trick", de: "Den richtigen Stich verlieren"}
    say: {en: "Two tricks are left, and you can be sure of just one. Xaver and Sepp have 43. Which trick can you afford to give them?", de: "Zwei Stiche stehen aus, und sicher ist dir nur einer. Xaver und Sepp haben 43. Welchen Stich kannst du ihnen lassen?"}
    ask: best-ending
    contract: sauspiel-G
    hands: [HO HA H9 H8 EA EZ GZ S7, GO SO EU HK H7 E9 E7 GK, EO HU SU HZ E8 G8 SA SZ, GU EK GA G9 G7 SK S9 S8]
    declarer: 1
    play: GZ GK G8 GA GU H8 H7 SU S8 S7 HK SZ EU HZ G7 HO EA E7 E8 EK EZ E9 SA G9 H9 SO
    proof: {good: {HU: 100}, poor: {EO: 12}}
    then: {en: "This one. It holds five points with {HU}, and Sepp can add eleven at most: 59. Then {EO} takes the last trick.", de: "Diesen. Mit {HU:dat} liegen fünf Augen darin, und Sepp kann höchstens elf dazugeben: 59. Dann macht {EO} den letzten Stich."}
  - id: no-smear
    title: {en: "Do not smear", de: "Nicht schmieren"}
    say: {en: "Sepp, on your side, wins this trick and draws the last trump. Think about the two tricks after it.", de: "Sepp gehört zu dir und holt mit diesem Stich den letzten fremden Trumpf. Denk an die zwei Stiche danach."}
    ask: best-ending
    contract: sauspiel-E
    hands: [GO HO SO H7 EZ G9 S9 S8, SU HZ H9 EA E9 GZ GK SK, EO EU H8 EK E8 G8 SA S7, GU HU HA HK E7 GA G7 SZ]
    declarer: 0
    play: GO H9 H8 HK HO SU EO HA E8 E7 EZ EA HZ EU HU SO G9 GK G8 GA GU H7 E9
    proof: {good: {S7: 100}, poor: {EK: 84, SA: 52}}
    then: {en: "With no trumps left, {SA} and {EK} are the highest of their suits. They can bring home more than their own points.", de: "Ohne Trümpfe sind {SA} und {EK} die höchsten ihrer Farben. Sie können mehr heimbringen als ihre eigenen Augen."}
  - id: assume
    title: {en: "Where is the missing card?", de: "Wo sitzt die fehlende Karte?"}
    say: {en: "Xaver’s Solo; your side has 43. {GO} is still out. Would he lead {HO} if he had the higher card?", de: "Xavers Solo, ihr habt 43. {GO} ist noch draußen. Würde er {HO:acc} spielen, wenn er die höhere Karte hätte?"}
    ask: best-ending
    contract: solo-G
    hands: [GA GZ G7 EA E9 E8 H9 SZ, GO SO G9 EZ EK HK H7 SA, EO HO EU HU SU G8 HA S8, GU GK E7 HZ H8 SK S9 S7]
    declarer: 2
    play: EA EK G8 E7 EO GK G7 G9 SU GU GA SO SA S8 SK SZ H7 HA H8 H9 HO
    proof: {good: {HZ: 99}, poor: {S9: 21, S7: 21}}
    then: {en: "Hardly, so a friend probably takes this trick. With {HZ} and {GO} in it you reach 59, and any points from your other friend win the game.", de: "Kaum, also macht wohl einer deiner Leute diesen Stich. Mit {HZ:dat} und {GO:dat} kommt ihr auf 59. Gibt der Dritte von euch noch Augen dazu, habt ihr gewonnen."}
  - id: sow-waits
    title: {en: "Nobody has sought", de: "Keiner hat gesucht"}
    say: {en: "The seventh trick, and nobody has ever led {gras}. You still hold the [called](term:called-sow) {GA:bare}, and would love to smear it on the declarer’s {EO:bare}.", de: "Siebter Stich, und {gras} wurde nie angespielt. Der Spielmacher bringt {EO:acc}. Du hast noch die [Rufsau](term:called-sow) und würdest sie zu gern schmieren."}
    ask: legal-cards
    contract: sauspiel-G
    trick: EO H7
    hand: GA S8
    traps: sow-may-be-discarded
  - id: sow-falls-last
    title: {en: "The very last trick", de: "Der allerletzte Stich"}
    say: {en: "The declarer leads {E9}. Only now, in the **last trick**, may you throw {GA} on another suit.", de: "Der Spielmacher spielt {E9:acc} aus. Erst jetzt, im **letzten Stich**, darfst du {GA:acc} auf eine andere Farbe abwerfen."}
    ask: trick-winner
    contract: sauspiel-G
    trick: E9 EK GA S7
    traps: highest-card-wins
    then: {en: "Your eleven points go to a defender. If nobody seeks, think of leading {GA} yourself while you can.", de: "Deine elf Augen gehen an einen Gegenspieler. Sucht niemand, denk rechtzeitig daran, die Rufsau selbst auszuspielen."}
  - id: practise
    drill: best-ending
    rounds: 4
  - id: guided
    title: {en: "Play it", de: "Jetzt am Tisch"}
    say: {en: "Your Solo in {herz} hangs by a thread: you have 34, the defenders 26. {EU}, {GU} and {HA} are still out.", de: "Dein {herz}-Solo hängt am seidenen Faden: Du hast 34, die Gegenspieler 26. {EU}, {GU} und {HA} sind noch draußen."}
    ask: guided-deal
    contract: solo-H
    hands: [GO EU HA HK E9 E8 E7 GZ, GU SU HZ EA GK G9 SK S7, H7 EZ EK GA G7 SZ S9 S8, EO HO SO HU H9 H8 G8 SA]
    declarer: 3
    seat: 3
    play: E7 EA EK H8 EO HK SU H7 HO GO HZ SZ E8 S7 EZ H9
    steps:
      - say: {en: "Three trumps are out, and one of yours beats them all.", de: "Drei Trümpfe sind draußen, und einer von deinen sticht sie alle."}
        proof: {good: {SO: 42}, poor: {SA: 21, G8: 4, HU: 2}}
      - say: {en: "You have 50, and only {EU} is out. One card would make it 61 if it goes through.", de: "Du hast 50, und nur {EU} ist noch draußen. Eine Karte bringt dich auf 61, wenn sie durchgeht."}
        proof: {good: {SA: 60}, poor: {HU: 36, G8: 31}}
      - say: {en: "Trumped! Still 50, and your trump can take only one trick. Where are the remaining points?", de: "Gestochen! Immer noch 50, und dein Trumpf macht nur einen Stich. Wo stecken die restlichen Augen?"}
        proof: {good: {G8: 100}, poor: {HU: 0}}

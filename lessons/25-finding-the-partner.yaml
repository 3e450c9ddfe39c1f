version: 1
id: finding-the-partner
title: {en: "Who is with whom?", de: "Wer gehört zu wem?"}
summary: {en: "Read the sides before the called {ace} falls.", de: "Erkenne die Parteien, bevor die Rufsau fällt."}
track: tactics
cover: SO GA HZ
cells:
  - id: proof
    title: {en: "What is certain?", de: "Was ist sicher?"}
    say: {en: "One trick has been played, and {GA} has not been seen.", de: "Ein Stich ist gespielt, und {GA} hat sich noch nicht gezeigt."}
    ask: partner
    contract: sauspiel-G
    hands: [SO GU EA EK GA G9 SA SK, EO HO H8 H7 EZ E8 E7 GK, EU SU HK H9 G8 G7 S9 S8, GO HU HA HZ E9 GZ SZ S7]
    declarer: 1
    seat: 3
    play: SO H7 HK GO
    then: {en: "Nothing is proved yet. But you cannot wait for proof: you need to know where to smear.", de: "Bewiesen ist noch nichts. Aber darauf kannst du nicht warten: Du musst wissen, wem du schmierst."}
  - id: lead
    title: {en: "The lead speaks", de: "Das Ausspiel verrät es"}
    say: {en: "The same trick. The [partner](term:partner) likes to lead trump, and a defender hardly ever does.", de: "Derselbe Stich. Der [Partner](term:partner) spielt gern Trumpf aus, ein Gegenspieler fast nie."}
    ask: likely-partner
    contract: sauspiel-G
    hands: [SO GU EA EK GA G9 SA SK, EO HO H8 H7 EZ E8 E7 GK, EU SU HK H9 G8 G7 S9 S8, GO HU HA HZ E9 GZ SZ S7]
    declarer: 1
    play: SO H7 HK GO
    proof: {good: {seat-0: 100}, poor: {seat-2: 0}}
  - id: gift
    title: {en: "A gift", de: "Ein Geschenk"}
    say: {en: "You are the declarer, and led {EO}. Everyone knew that the trick was yours.", de: "Du bist Spielmacher und hast {EO:acc} ausgespielt. Alle wussten, dass der Stich dir gehört."}
    ask: likely-partner
    contract: sauspiel-G
    hands: [EO HO SO HU HZ GK S9 S7, EU HA H8 E7 GA GZ G7 S8, GO EA EZ E8 G9 G8 SA SK, GU SU HK H9 H7 EK E9 SZ]
    declarer: 0
    play: EO HA GO H7
    proof: {good: {seat-1: 92}, poor: {seat-2: 6, seat-3: 2}}
    then: {en: "Nobody gives an opponent eleven points unless he must. It is a strong sign, but no proof: {HA} may have been his only trump.", de: "Niemand schenkt dem Gegner elf Augen, wenn er nicht muss. Ein starkes Zeichen, aber kein Beweis: Vielleicht war {HA} sein einziger Trumpf."}
  - id: two-gifts
    title: {en: "Two suspects", de: "Zwei Verdächtige"}
    say: {en: "Both Resi and Xaver put points on Sepp’s first trick. The second trick shows who had a cheaper trump.", de: "Resi und Xaver haben beide Augen in Sepps ersten Stich gegeben. Der zweite Stich zeigt, wer einen billigeren Trumpf hatte."}
    ask: likely-partner
    contract: sauspiel-E
    hands: [EO EU GU HA H9 EK G8 SA, GO HU HK E7 GA GZ G9 S7, SU HZ EA EZ G7 SK S9 S8, HO SO H8 H7 E9 E8 GK SZ]
    declarer: 0
    play: EO HK HZ H7 GU HU SU SO
    proof: {good: {seat-2: 96}, poor: {seat-1: 4}}
    then: {en: "Both had {unter:a} to spare. But a defender may give four points to keep a better trump. He will hardly give ten.", de: "Beide hatten noch {unter:a,acc}. Aber vier Augen gibt auch ein Gegenspieler her, um den besseren Trumpf zu behalten. Zehn kaum."}
  - id: by-elimination
    title: {en: "Act on it", de: "Handle danach"}
    say: {en: "Resi has led trump three times in Sepp’s game. So whose side is Xaver on?", de: "Resi hat in Sepps Spiel dreimal Trumpf ausgespielt. Zu wem gehört dann Xaver?"}
    ask: best-follow
    contract: sauspiel-G
    hands: [HO GU HA HZ E9 GA SK S9, EO HK H8 E8 GK G7 SA SZ, HU EA EZ EK E7 GZ S8 S7, GO SO EU SU H9 H7 G9 G8]
    declarer: 3
    play: HO H8 HU H7 GU HK S7 H9 HA EO
    proof: {good: {GZ: 14}, fair: {EA: 11, EZ: 10}, poor: {EK: 6, S8: 6, E7: 5}}
    then: {en: "If Resi is the partner, Xaver is with you. Smear him points, best {GZ}: the called {ace} could catch it.", de: "Ist Resi die Partnerin, gehört Xaver zu dir. Schmier ihm, am besten {GZ:acc}, bevor die Rufsau sie fängt."}
  - id: side-suit
    title: {en: "The opposite sign", de: "Der umgekehrte Fall"}
    say: {en: "Resi opened with a side suit, not with trump. You have no {eichel}: trump, or trust her?", de: "Resi hat Farbe ausgespielt, keinen Trumpf. Du hast kein {eichel}: stechen oder ihr vertrauen?"}
    ask: best-follow
    contract: sauspiel-G
    hands: [GU HZ HK H8 EA E9 E7 S9, GO HO H9 H7 EZ E8 GZ S7, EO EU HU SU G9 G7 SZ SK, SO HA EK GA GK G8 SA S8]
    declarer: 1
    play: EA E8
    proof: {good: {SZ: 58}, poor: {SK: 49, G7: 45, G9: 45, HU: 43, SU: 43, EU: 39, EO: 25}, reasoned: true}
    then: {en: "Whoever leads a side suit is probably a defender. You will sometimes be wrong, but trusting the sign pays.", de: "Wer Farbe ausspielt, ist meist Gegenspieler. Manchmal liegst du falsch, aber auf Dauer lohnt sich das Vertrauen."}
  - id: practise
    drill: likely-partner
    rounds: 4
  - id: guided
    title: {en: "Play it", de: "Jetzt am Tisch"}
    say: {en: "Now let your own cards speak. You hold {GA}, and Sepp does not know it yet.", de: "Jetzt lässt du deine Karten sprechen. Du hast {GA:acc}, und Sepp weiß es noch nicht."}
    ask: guided-deal
    contract: sauspiel-G
    hands: [EO HO SO GU H9 EA E8 G9, HU SU HA HK E7 GZ S9 S8, GO H8 EZ GK G8 G7 SK S7, EU HZ H7 EK E9 GA SA SZ]
    declarer: 0
    seat: 3
    play: EO SU H8
    steps:
      - say: {en: "Sepp’s trick is safe. Show him who you are.", de: "Sepps Stich ist sicher. Zeig ihm, wer du bist."}
        proof: {good: {HZ: 91}, poor: {H7: 87, EU: 85}}
      - say: {en: "Xaver has gone over Sepp. What does a partner give a defender?", de: "Xaver hat Sepp überstochen. Was gibt ein Partner einem Gegenspieler?"}
        proof: {good: {H7: 92}, poor: {EU: 87}}
      - say: {en: "The called {ace} is home, and it is your lead. Lead as a partner does.", de: "Die Rufsau ist daheim, und du spielst aus. Spiel, wie es ein Partner tut."}
        proof: {good: {EU: 96}, fair: {SA: 95, SZ: 95}, poor: {EK: 93, E9: 94}}

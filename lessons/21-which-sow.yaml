version: 1
id: which-sow
title:
  en: "Which sow to call"
  de: "Welche Sau rufst du?"
  french: {en: "Which ace to call", de: "Welches Ass rufst du?"}
summary: {en: "Call your shortest suit, and see why.", de: "Ruf deine kürzeste Farbe, und sieh, warum."}
track: tactics
cover: EA GA SA
cells:
  - id: ambush
    title: {en: "What can go wrong", de: "Was schiefgehen kann"}
    say: {en: "You held three {schellen:adj} cards and called {SA}. A defender leads the suit at once.", de: "Du hattest drei {schellen}-Karten und hast {SA:acc} gerufen. Ein Gegenspieler spielt die Farbe sofort an."}
    ask: who-takes-it
    contract: sauspiel-S
    hands: [GO H9 EA E9 E8 GK G8 S9, EO EU HZ E7 GA G7 SA SZ, HO HU HK H8 H7 SK S8 S7, SO GU SU HA EZ EK GZ G9]
    declarer: 2
    seat: 2
    play: S9 SA S7 HA
    then: {en: "22 points gone. A side suit has six cards, and the more of them you hold, the likelier a defender is to have none.", de: "22 Augen sind weg. Eine Farbe hat sechs Karten, und je mehr du davon hältst, desto eher hat ein Gegenspieler keine."}
  - id: choice
    title: {en: "Do you have a choice?", de: "Hast du überhaupt die Wahl?"}
    say: {en: "First find out what you may [call](term:calling) at all.", de: "Finde zuerst heraus, was du überhaupt [rufen](term:calling) darfst."}
    ask: callable-sows
    hand: EO GO GU HK EA E7 S9 S8
  - id: shortest
    title: {en: "Three or one", de: "Drei oder eine"}
    say: {en: "Now you may choose. In which suit are both defenders likeliest to have a card?", de: "Jetzt darfst du wählen. Wo müssen die beiden Gegenspieler am ehesten zugeben?"}
    ask: best-call
    hand: EO SO GU HK G9 G8 G7 SK
    seat: 1
    proof: {good: {announce sauspiel-S: 60}, poor: {announce sauspiel-G: 49}}
    then: {en: "**Call your shortest suit.** A single card is best: after one round you are void and can trump.", de: "**Ruf deine kürzeste Farbe.** Am besten ist eine einzelne Karte: Nach einer Runde bist du frei und kannst stechen."}
  - id: tempting
    title: {en: "A tempting suit", de: "Eine verlockende Farbe"}
    say: {en: "With {SA}, your side would own the top three {schellen:adj} cards.", de: "Mit {SA:dat} hätte deine Partei die drei höchsten {schellen}-Karten."}
    ask: best-call
    hand: EO HO EU H8 E8 SZ SK S7
    seat: 1
    proof: {good: {announce sauspiel-E: 71}, poor: {announce sauspiel-S: 60}}
    then: {en: "High cards do not help against a trump. They only make the lost trick richer.", de: "Gegen einen Trumpf helfen hohe Karten nicht. Sie machen den verlorenen Stich nur teurer."}
  - id: disguise
    title: {en: "Count again", de: "Zähl noch mal"}
    say: {en: "Three cards show {gras}, and four show {eichel}. How long is each suit really?", de: "Drei Karten zeigen {gras}, vier zeigen {eichel}. Wie lang sind die Farben wirklich?"}
    ask: best-call
    hand: EO GO GU H9 EK E9 E8 G7
    seat: 1
    proof: {good: {announce sauspiel-G: 71}, poor: {announce sauspiel-E: 62}}
    then: {en: "Trumps belong to no side suit. Your only {gras:adj} card is {G7}.", de: "Trümpfe gehören zu keiner Farbe. Deine einzige {gras}-Karte ist {G7}."}
  - id: bare-ten
    title: {en: "A ten on its own", de: "Eine blanke Zehn"}
    say: {en: "{GZ} has no smaller card beside it, so it must fall on the first {gras:adj} lead.", de: "{GZ} ist [blank](term:singleton), hat also keine kleine Karte neben sich, und muss fallen, sobald {gras} kommt."}
    ask: best-call
    hand: EO HO EU H8 EZ E9 E8 GZ
    seat: 1
    proof: {good: {announce sauspiel-G: 76}, poor: {announce sauspiel-E: 57}}
    then: {en: "All the better if the {ace} is your partner’s: unless it is trumped, that trick brings at least 21 points.", de: "Umso besser, wenn {GA} deinem Partner gehört: Sticht niemand, bringt der Stich mindestens 21 Augen."}
  - id: two-or-one
    title: {en: "Two or one", de: "Zwei oder eine"}
    say: {en: "A closer case. Does the rule still hold?", de: "Ein knapperer Fall. Gilt die Regel auch hier?"}
    ask: best-call
    hand: EO HO GU HA H8 GZ GK S9
    seat: 1
    proof: {good: {announce sauspiel-S: 87}, poor: {announce sauspiel-G: 82}}
  - id: practise
    drill: best-call
  - id: guided
    title: {en: "Play it", de: "Jetzt am Tisch"}
    say: {en: "From the auction to the first tricks.", de: "Von der Ansage bis zu den ersten Stichen."}
    ask: guided-deal
    hands: [EU HU HK EK E8 GZ GK SA, EO GO HA H8 E7 SK S8 S7, SO HZ H7 EA E9 G9 G8 S9, HO GU SU H9 EZ GA G7 SZ]
    seat: 1
    steps:
      - say: {en: "Only four trumps, but the two highest are among them.", de: "Nur vier Trümpfe, aber die beiden höchsten sind dabei."}
        proof: {good: {play: 75}, poor: {pass: 44}}
      - say: {en: "Compare the length of your two side suits.", de: "Vergleich, wie lang deine beiden Farben sind."}
        proof: {good: {announce sauspiel-E: 73}, fair: {announce sauspiel-S: 65}}
      - say: {en: "{EA} came through, and Sepp is your partner. He holds this trick, and you play last. Give him points.", de: "{EA} ist durchgegangen, Sepp ist dein Partner. Er hat den Stich, und du sitzt hinten, spielst also als Letzter. Gib ihm Augen."}
        proof: {good: {HA: 99}, poor: {H8: 97, EO: 95, GO: 95}}

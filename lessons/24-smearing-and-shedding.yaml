version: 1
id: smearing-and-shedding
title: {en: "Smearing and shedding", de: "Schmieren und Abspatzen"}
summary: {en: "Points for your friends, blanks for your foes.", de: "Augen für die eigene Partei, Spatzen für die Gegner."}
track: tactics
cover: EZ HA G7
cells:
  - id: last-seat
    title: {en: "Smear", de: "Schmieren"}
    say: {en: "You can win points without taking the trick yourself: put a ten or {ace:a} on a friend’s trick. That is [smearing](term:smear). Sepp is on your side.", de: "Augen holst du auch, ohne selbst den Stich zu machen: Gib eine Zehn oder {ace:a,acc} in einen Stich deiner Partei. Das heißt [schmieren](term:smear). Sepp gehört zu dir."}
    ask: best-follow
    contract: sauspiel-S
    hands: [EO HZ HK EA EK GZ G9 S9, GO HO EU SU E7 GA GK SZ, SO HA H9 E9 G8 G7 SA S8, GU HU H8 H7 EZ E8 SK S7]
    declarer: 1
    play: S9 SZ SA S7 SO H7 EO SU EA E7 E9
    proof: {good: {EZ: 37}, poor: {E8: 20}}
  - id: top-trump
    title: {en: "Safe from the start", de: "Von Anfang an sicher"}
    say: {en: "You hold the called card, so you are Xaver’s partner. Two players come after you. Does that matter?", de: "Du hast die Rufsau, bist also Xavers Partner. Nach dir kommen noch zwei. Macht das etwas?"}
    ask: best-follow
    contract: sauspiel-E
    hands: [EO GO HK H9 E7 GA SZ S8, GU HA H7 EA GZ G9 SK S9, HO EU SU H8 EZ E9 E8 GK, SO HU HZ EK G8 G7 SA S7]
    declarer: 0
    play: EO
    proof: {good: {HA: 83}, poor: {GU: 77, H7: 76}}
    then: {en: "Nothing beats {EO}. {HA} is a weak trump with many points: just the card to smear.", de: "Über {EO:acc} kommt niemand. {HA} ist ein schwacher Trumpf mit vielen Augen: genau richtig zum Schmieren."}
  - id: foe
    title: {en: "The wrong trick", de: "Der falsche Stich"}
    say: {en: "Resi is your partner, and she led. But who holds the trick now?", de: "Resi ist deine Partnerin und hat ausgespielt. Aber wer hat den Stich jetzt?"}
    ask: best-follow
    contract: sauspiel-E
    hands: [GO SU HA H9 H7 E8 SZ SK, GU HZ HK E7 G9 G8 G7 S9, EU HU H8 EA EZ EK GZ SA, EO HO SO E9 GA GK S8 S7]
    declarer: 0
    play: SU HZ H8 SO E9 E8 E7 EA EU EO
    proof: {good: {H7: 84, H9: 84}, poor: {GO: 67, HA: 68}}
    then: {en: "On the other side’s trick, play a [blank](term:blanks): a card without points.", de: "Auf den Stich der Gegner kommt ein [Spatz](term:blanks): eine Karte ohne Augen."}
  - id: not-yet
    title: {en: "Not safe yet", de: "Noch nicht sicher"}
    say: {en: "Resi leads trump, so she is probably your partner. Sepp plays after you.", de: "Resi spielt Trumpf, ist also wohl deine Partnerin. Nach dir kommt noch Sepp."}
    ask: best-follow
    contract: sauspiel-S
    hands: [HO HU HA H9 H7 E9 E7 SK, EO EU GU E8 GA G7 S8 S7, SO SU HK EA EZ GZ G9 SA, GO HZ H8 EK GK G8 SZ S9]
    declarer: 0
    play: HU GU SO H8 SU HZ
    proof: {good: {H7: 60, H9: 60}, poor: {HO: 52, HA: 34}}
    then: {en: "Three trumps that are still out beat {SU}. Ask two things before you smear: whose trick is it, and can that still change?", de: "Drei Trümpfe, die noch draußen sind, stechen {SU:acc}. Frag dich vor dem Schmieren zweierlei: Wem gehört der Stich, und bleibt das so?"}
  - id: fat-trump
    title: {en: "Smear your own trick", de: "Dir selbst schmieren"}
    say: {en: "You have no {eichel} and play last. Any of your trumps wins.", de: "Du hast kein {eichel} und sitzt hinten. Jeder deiner Trümpfe gewinnt."}
    ask: best-follow
    contract: sauspiel-G
    hands: [EO HO EU SU HA GK SA S9, SO H7 EK E8 GA G9 G8 S7, GU HZ H9 E9 E7 GZ G7 S8, GO HU HK H8 EA EZ SZ SK]
    declarer: 0
    play: EO H7 H9 H8 SU SO HZ HK E8 E7 EZ
    proof: {good: {HA: 99}, poor: {HO: 93, EU: 92, S9: 92, GK: 87, SA: 71}}
    then: {en: "{HA} is safe here, and might be caught later. Your high trumps can win tricks by themselves.", de: "Hier ist {HA} sicher, später vielleicht nicht mehr. Deine hohen Trümpfe machen ihre Stiche auch so."}
  - id: void
    title: {en: "Nothing to smear", de: "Nichts zum Schmieren"}
    say: {en: "Resi, on your side, holds the trick. You have no ten or {ace} to give, but your discard can still do some work.", de: "Resi gehört zu dir und hat den Stich. Zum Schmieren hast du nichts, aber dein Abwurf kann trotzdem nützen."}
    ask: best-follow
    contract: sauspiel-E
    hands: [GU HU H7 EZ E9 E8 E7 G7, HO SU HA HZ EA GK SK S8, GO SO EU GZ G9 G8 SA S9, EO HK H9 H8 EK GA SZ S7]
    declarer: 3
    play: EZ EA EU EK SA S7
    proof: {good: {G7: 50}, poor: {E9: 43, E8: 43, E7: 43, GU: 26, HU: 26, H7: 24}}
    then: {en: "Throw the last card of a suit, and you are [void](term:void): next time you can trump it.", de: "Wirf die letzte Karte einer Farbe ab, dann bist du [frei](term:void) und kannst sie beim nächsten Mal stechen."}
  - id: shed
    title: {en: "Shed", de: "Abspatzen"}
    say: {en: "Your Solo. You could trump this trick of four points. But {E9} will lose a trick sooner or later.", de: "Dein Solo. Du könntest diesen Stich mit seinen vier Augen stechen. Aber {E9} verliert früher oder später einen Stich."}
    ask: best-follow
    contract: solo-S
    hands: [EZ EK E8 E7 GA GZ HA HK, EO SO EU GU G9 G8 H8 H7, HU SZ SK EA GK G7 HZ H9, GO HO SU SA S9 S8 S7 E9]
    declarer: 3
    play: GA G8 G7 SA GO E7 EO SZ G9 GK
    proof: {good: {E9: 25}, poor: {SU: 18, S9: 17, S8: 17, S7: 17, HO: 3}}
    then: {en: "That is [shedding](term:shed): lose your loser now, while the trick is cheap. Later they would smear on it.", de: "Das heißt [abspatzen](term:shed): Gib die Verlustkarte her, solange der Stich billig ist. Später würden sie darauf schmieren."}
  - id: practise
    drill: best-follow
    rounds: 5
  - id: guided
    title: {en: "Play it", de: "Jetzt am Tisch"}
    say: {en: "Your Sauspiel has begun badly: Sepp trumped the called {ace}. Xaver is your partner. Feed his tricks.", de: "Dein Sauspiel hat schlecht begonnen: Sepp hat die Rufsau gestochen. Xaver ist dein Partner. Schmier ihm, wo du kannst."}
    ask: guided-deal
    contract: sauspiel-S
    hands: [GO H9 EA E9 E8 GK G8 S9, EO EU HZ E7 GA G7 SA SZ, HO HU HK H8 H7 SK S8 S7, SO GU SU HA EZ EK GZ G9]
    declarer: 2
    seat: 2
    play: S9 SA S7 HA G9 G8 GA
    steps:
      - say: {en: "Xaver holds the trick, and you play last. No need to trump: what can you give him?", de: "Xaver hat den Stich, und du sitzt hinten. Stechen musst du nicht: Was kannst du ihm geben?"}
        proof: {good: {SK: 54}, poor: {S8: 49, HK: 43, HU: 43, H8: 39, H7: 39, HO: 36}}
      - say: {en: "Nothing beats this lead. Which of your trumps has the most points?", de: "Über diese Karte kommt niemand. Welcher deiner Trümpfe hat die meisten Augen?"}
        proof: {good: {HK: 75}, fair: {H8: 72, H7: 72, HU: 70}, poor: {HO: 57}}
      - say: {en: "This time two {ober:pl} are still out, and both defenders play after you.", de: "Diesmal sind noch zwei {ober:pl} draußen, und beide Gegenspieler kommen nach dir."}
        proof: {good: {H7: 65, H8: 65}, poor: {HU: 60, HO: 47}}

version: 1
id: declarer-leads
title: {en: "Leading as declarer or partner", de: "Ausspielen als Spielmacher und Partner"}
summary: {en: "Trumps first, then the side cards.", de: "Erst Trumpf, dann die Farben."}
track: tactics
cover: GO SO GA
cells:
  - id: draw
    title: {en: "Trumps first", de: "Zuerst Trumpf"}
    say: {en: "You called, so your side probably has most of the trumps. Each round of trumps takes two from the defenders while they last. This is [drawing trumps](term:draw-trumps).", de: "Du hast gerufen, also hat deine Partei wohl die meisten Trümpfe. Jede Trumpfrunde kostet die Gegenspieler zwei, solange sie welche haben. Das heißt [Trumpf ziehen](term:draw-trumps)."}
    ask: declarers-lead
    contract: sauspiel-E
    hands: [SO GU SU H9 H8 E9 GA G8, GO HU HZ HK EK GZ GK S8, HO HA EA E8 E7 SA S9 S7, EO EU H7 EZ G9 G7 SZ SK]
    declarer: 0
    proof: {good: {H9: 76, H8: 76}, fair: {SU: 75, GU: 74}, poor: {SO: 72, GA: 71, E9: 71, G8: 62}}
    then: {en: "Without the top trumps, start low and cheap. {GA} can wait until it is less likely to be trumped.", de: "Ohne die höchsten Trümpfe fängst du klein und billig an. {GA} kann warten, bis die Gefahr kleiner ist."}
  - id: top
    title: {en: "From the top", de: "Von oben"}
    say: {en: "{EO} has fallen. Which is the highest trump now, and who holds it?", de: "{EO} ist gefallen. Welcher Trumpf ist jetzt der höchste, und wer hat ihn?"}
    ask: declarers-lead
    contract: sauspiel-G
    hands: [GO SO SU H9 H8 EZ HZ G9, HU HA E7 E8 GA G7 SK S8, EO HO HK E9 G8 SA SZ S7, EU GU H7 EA EK GZ GK S9]
    declarer: 0
    play: SU HU HK GU GK G9 GA G8 HA EO H7 H8 SA S9 H9 SK
    proof: {good: {GO: 79}, poor: {EZ: 72, SO: 71, HZ: 43}}
    then: {en: "With the highest trump, draw from the top: you win the trick and keep the lead.", de: "Mit dem höchsten Trumpf ziehst du von oben: Du machst den Stich und bleibst am Ausspiel."}
  - id: own-sow
    title: {en: "Curiosity", de: "Neugier"}
    say: {en: "You still do not know your partner for sure. Leading {eichel} would tell you.", de: "Du kennst deinen Partner noch nicht sicher. Mit {eichel} würdest du es erfahren."}
    ask: declarers-lead
    contract: sauspiel-E
    hands: [EU GU HZ EA EZ GZ G9 SZ, HU HK H8 EK E8 E7 G8 S7, GO SO H9 H7 E9 GA SA S9, EO HO SU HA GK G7 SK S8]
    declarer: 2
    play: EU H8 H7 SU GU HK H9 HO G7 GZ G8 GA
    proof: {good: {GO: 61, SO: 61}, poor: {SA: 57, E9: 54, S9: 34}}
    then: {en: "Do not seek your own {ace} while trumps are out, that is, in other hands. That is the defenders’ job.", de: "Such nicht die eigene Rufsau, solange Trümpfe draußen sind, also bei den anderen. Das ist Sache der Gegenspieler."}
  - id: partner
    title: {en: "As the partner", de: "Als Partner"}
    say: {en: "You have just won with the called {EA:bare}. Sepp has led trump twice. What does he want from you?", de: "Du hast gerade mit der Rufsau den Stich gemacht. Sepp hat zweimal Trumpf gespielt. Was will er von dir?"}
    ask: declarers-lead
    contract: sauspiel-E
    hands: [SO GU HU SU H8 EZ S9 S8, EO HO H7 E9 E8 GA SA SK, GO HA HZ EK E7 GK G8 G7, EU HK H9 EA GZ G9 SZ S7]
    declarer: 0
    play: SU H7 HZ HK HU HO HA H9 E8 E7 EA EZ
    proof: {good: {EU: 90}, poor: {S7: 83, G9: 82, SZ: 78, GZ: 78}}
    then: {en: "The partner leads trump too, even his last one. What matters is that the declarer has many.", de: "Auch der Partner spielt Trumpf, sogar seinen letzten. Entscheidend ist, dass der Spielmacher viele hat."}
  - id: run
    title: {en: "The exception", de: "Die Ausnahme"}
    say: {en: "You are the partner, with four cards of the called suit. Sepp must hold one too. How many are left for two defenders?", de: "Du bist der Partner und hast vier Karten der Ruffarbe. Auch Sepp muss eine haben. Wie viele bleiben für zwei Gegenspieler?"}
    ask: declarers-lead
    contract: sauspiel-S
    hands: [SU HA H9 EZ SA S9 S8 S7, EO SO HZ H7 E9 E8 E7 SK, GO HO GU HU H8 EK G7 SZ, EU HK EA GA GZ GK G9 G8]
    declarer: 1
    proof: {good: {S7: 66, S9: 66, S8: 66}, poor: {SU: 54, H9: 54, EZ: 51, HA: 50, SA: 45}}
    then: {en: "One at most, so a defender is void. [Run away](term:running-away), and {SA} no longer has to fall to his trump.", de: "Höchstens eine, ein Gegenspieler ist also frei. [Lauf davon](term:running-away), dann musst du {SA:acc} nicht mehr zugeben, wenn er sticht."}
  - id: one-more
    title: {en: "One more round?", de: "Noch eine Runde?"}
    say: {en: "Four tricks are gone, and you are itching to play {EA}. Is a trump still out?", de: "Vier Stiche sind gespielt, und du würdest zu gern {EA:acc} bringen. Ist noch ein Trumpf draußen?"}
    ask: declarers-lead
    contract: sauspiel-G
    hands: [GU SU HZ EK GA S9 S8 S7, HU HA HK H9 EZ GK G7 SZ, HO EU E9 E7 GZ G8 SA SK, EO GO SO H8 H7 EA E8 G9]
    declarer: 3
    play: GU H9 EU H7 G8 G9 GA G7 SU HK HO GO EO HZ HU E7
    proof: {good: {SO: 100}, poor: {E8: 100, H8: 100, EA: 100}}
    then: {en: "{HA} was still out. {SO} collects it, and then nobody can trump {EA}.", de: "{HA} war noch draußen. {SO} holt {HA:pron,acc} ab, danach kann niemand mehr {EA:acc} stechen."}
  - id: stop
    title: {en: "Know when to stop", de: "Rechtzeitig aufhören"}
    say: {en: "You are Sepp’s partner. Look at what Resi and Xaver played to the last trick.", de: "Du bist Sepps Partner. Schau, was Resi und Xaver im letzten Stich gespielt haben."}
    ask: declarers-lead
    contract: sauspiel-E
    hands: [HO SO HU HK H9 H7 EZ GA, GU H8 E9 E7 G8 SK S8 S7, GO EU E8 GZ G9 G7 SZ S9, EO SU HA HZ EA EK GK SA]
    declarer: 0
    play: HU H8 EU SU E8 EA EZ E7 EO HK GU GO HA H7 G8 G7
    proof: {good: {SA: 100, EK: 100}, poor: {HZ: 100, GK: 100}}
    then: {en: "Neither had a trump. Another round would only draw Sepp’s, so now lead your high side cards.", de: "Beide hatten keinen Trumpf mehr. Eine weitere Runde zöge nur Sepps Trümpfe. Jetzt sind deine hohen Farbkarten dran."}
  - id: practise
    drill: declarers-lead
    rounds: 4
  - id: guided
    title: {en: "Play it", de: "Jetzt am Tisch"}
    say: {en: "You have called {EA} with five trumps, but no {ober}.", de: "Du hast {EA:acc} gerufen, mit fünf Trümpfen, aber ohne {ober:pl}."}
    ask: guided-deal
    contract: sauspiel-E
    hands: [EU HU SU HA HK EK SZ S8, EO H8 H7 EZ E9 E7 GZ S9, HO H9 GA GK G9 G7 SK S7, GO SO GU HZ EA E8 G8 SA]
    declarer: 0
    seat: 0
    steps:
      - say: {en: "All four {ober:pl} are out. Draw trumps, and keep {HA} out of their reach.", de: "Alle vier {ober:pl} sind draußen. Zieh Trumpf, aber bring {HA:acc} nicht in Gefahr."}
        proof: {good: {SU: 70, HU: 70}, fair: {HK: 69, EU: 68}, poor: {S8: 64, EK: 64, SZ: 60, HA: 62}}
      - say: {en: "That went well: twelve points, and three more trumps have fallen. Stay with the plan.", de: "Das ging gut: zwölf Augen, und drei weitere Trümpfe sind gefallen. Bleib bei deinem Plan."}
        proof: {good: {HU: 80}, fair: {EU: 80, HK: 79}, poor: {S8: 79, EK: 78, HA: 74, SZ: 74}}
      - say: {en: "Xaver leads trump, so he is probably your partner. But {EO} is still out.", de: "Xaver spielt Trumpf, er ist also wohl dein Partner. Aber {EO} ist noch draußen."}
        proof: {good: {HK: 99, EU: 98}, poor: {HA: 97}}

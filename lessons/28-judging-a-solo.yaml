version: 1
id: judging-a-solo
title: {en: "Is this hand worth a Solo?", de: "Reicht das für ein Solo?"}
summary: {en: "Many trumps, high trumps, few losers.", de: "Viele Trümpfe, hohe Trümpfe, wenige Verlustkarten."}
track: tactics
cover: EO GO GZ
cells:
  - id: textbook
    title: {en: "The yardstick", de: "Der Maßstab"}
    say: {en: "For a [Solo](term:solo) you want **six trumps or more, best with two high {ober:pl}**. You also want few losers: side cards that can be beaten. Someone already wants to play, so it is a single game or nothing. Your hand is sorted for {eichel}.", de: "Für ein [Solo](term:solo) brauchst du **mindestens sechs Trümpfe, am besten mit zwei hohen {ober:pl,dat}**. Dazu möglichst wenige Verlustkarten, also Farbkarten, über denen noch eine höhere steht. Einer will schon spielen, für dich heißt es also allein oder gar nicht. Dein Blatt ist für ein {eichel}-Solo sortiert."}
    ask: best-bid
    contract: solo-E
    hand: EO GO SO GU EA E9 E8 SA
    seat: 1
    volunteers: [0]
    proof: {good: {play: 96}, poor: {pass: 85}}
  - id: low
    title: {en: "Six trumps", de: "Sechs Trümpfe"}
    say: {en: "With {gras} as trumps you have six. Which are missing?", de: "Mit {gras} als Trumpf hast du sechs. Welche fehlen?"}
    ask: best-bid
    contract: solo-G
    hand: SO HU SU GZ GK G8 E9 S7
    seat: 1
    volunteers: [0]
    proof: {good: {pass: 17}, poor: {play: 1}}
    then: {en: "The three highest. Each can take a trick, and all three defenders work together to fill it with points.", de: "Die drei höchsten. Jeder kann einen Stich machen, und die drei Gegenspieler füllen ihn gemeinsam mit Augen."}
  - id: short
    title: {en: "The three highest", de: "Die drei höchsten"}
    say: {en: "This time they are yours. Now count the losers.", de: "Diesmal hast du sie selbst. Zähl jetzt die Verlustkarten."}
    ask: best-bid
    contract: solo-E
    hand: EO GO HO EZ E9 GK H7 S9
    seat: 2
    volunteers: [1]
    proof: {good: {pass: 33}, poor: {play: 9}}
    then: {en: "Three losers in three suits: each can fall to {ace:a} with a ten smeared on top. Three such tricks are more than 60 points.", de: "Drei Verlustkarten in drei Farben: Jede kann an {ace:a,acc} gehen, mit einer Zehn obendrauf. Drei solche Stiche sind mehr als 60 Augen."}
  - id: long
    title: {en: "Seven, but not the best", de: "Sieben, aber nicht die besten"}
    say: {en: "Only one {ober}. But look at the eighth card.", de: "Nur {ober:a}. Aber schau dir die achte Karte an."}
    ask: best-bid
    contract: solo-S
    hand: EO EU HU SZ S9 S8 S7 EA
    seat: 2
    volunteers: [1]
    proof: {good: {play: 81}, poor: {pass: 73}}
    then: {en: "With no side loser you can afford to lose some trump tricks. With a loser beside it, a single {ober} is seldom enough.", de: "Ohne Verlustkarte in den Farben kannst du dir ein paar verlorene Trumpfstiche leisten. Mit einer Verlustkarte daneben reicht {ober:a} allein selten."}
  - id: hidden
    title: {en: "A Solo in disguise", de: "Ein verstecktes Solo"}
    say: {en: "The game is yours. Sorted for a Sauspiel, this hand shows four trumps. Try each suit as trumps.", de: "Das Spiel gehört dir. Fürs Sauspiel sortiert, zeigt dieses Blatt vier Trümpfe. Probier jede Farbe als Trumpf."}
    ask: best-game
    hand: EO HO EU SU GZ G9 G7 SA
    seat: 1
    proof: {good: {announce solo-G: 87}, poor: {announce sauspiel-G: 74, announce solo-S: 7, announce wenz: 4}}
  - id: which-suit
    title: {en: "Two suits of equal length", de: "Zwei gleich lange Farben"}
    say: {en: "Six trumps in {eichel}, or six in {schellen}. What is left outside each time?", de: "Sechs Trümpfe in {eichel} oder sechs in {schellen}. Was bleibt jeweils daneben?"}
    ask: best-game
    hand: EO GO HO GU EA E7 S9 S8
    seat: 1
    proof: {good: {announce solo-S: 91}, poor: {announce solo-E: 72, announce sauspiel-S: 88, announce wenz: 0}}
    then: {en: "Make the weaker suit trumps. {EA} can take a trick as a side card; {S9} and {S8} would be two losers.", de: "Mach die schwächere Farbe zum Trumpf. {EA} kann auch als Farbkarte einen Stich machen; {S9} und {S8} wären zwei Verlustkarten."}
  - id: modest
    title: {en: "Five times the price", de: "Der fünffache Preis"}
    say: {en: "A Solo costs 50 instead of 10, and all three pay you. Or you pay all three.", de: "Ein Solo kostet 50 statt 10, und alle drei zahlen an dich. Oder du an alle drei."}
    ask: best-game
    hand: GO SO HU HK H9 E8 G7 SA
    seat: 1
    proof: {good: {announce sauspiel-E: 75, announce sauspiel-G: 76}, poor: {announce solo-H: 0, announce solo-G: 0, announce solo-E: 0, announce solo-S: 0, announce wenz: 0}}
    then: {en: "A good Sauspiel is often a hopeless Solo.", de: "Was für ein Sauspiel gut reicht, ist als Solo oft hoffnungslos."}
  - id: practise
    drill: best-bid
    contracts: [solo-E]
    rounds: 4
  - id: guided
    title: {en: "Play it", de: "Jetzt am Tisch"}
    say: {en: "Find the game in this hand, and get it under way.", de: "Welches Spiel steckt in diesem Blatt? Sag es an und spiel die ersten Stiche."}
    ask: guided-deal
    hands: [HO HU EA GA GZ G9 SA SK, EO GO SO HA H7 SZ S8 S7, EU SU H9 E9 E8 G8 G7 S9, GU HZ HK H8 EZ EK E7 GK]
    seat: 1
    steps:
      - say: {en: "Three {ober:pl} are a good start for any game.", de: "Drei {ober:pl} sind für jedes Spiel ein guter Anfang."}
        proof: {good: {play: 83}, poor: {pass: 70}}
      - say: {en: "Which suit gives you six trumps, and {ace:a} beside them?", de: "Mit welcher Farbe hast du sechs Trümpfe und daneben {ace:a,acc}?"}
        proof: {good: {announce solo-S: 84}, poor: {announce sauspiel-S: 91, announce solo-H: 31, announce wenz: 0}}
      - say: {en: "You have no {eichel}. It is the suit’s first round, so the others will probably follow. A small trump will do.", de: "Du hast kein {eichel}. Die Farbe kommt zum ersten Mal, die anderen werden also wohl zugeben. Ein kleiner Trumpf reicht."}
        proof: {good: {S8: 84, S7: 84}, fair: {SZ: 83, SO: 82}, poor: {EO: 69, GO: 69, H7: 62, HA: 18}}
      - say: {en: "Eight trumps are out, and you hold the two highest.", de: "Acht Trümpfe sind draußen, und du hast die beiden höchsten."}
        proof: {good: {EO: 88, GO: 88}, poor: {S7: 83, HA: 81, SO: 77, SZ: 69, H7: 62}}
      - say: {en: "Five are left, and you still hold the highest.", de: "Fünf sind übrig, und du hast immer noch den höchsten."}
        proof: {good: {GO: 88}, poor: {S7: 83, HA: 79, SO: 76, SZ: 65, H7: 57}}
      - say: {en: "Three are left, and {HO} beats all of yours. Bring it out cheaply.", de: "Drei sind übrig, und {HO} sticht alle deine. Lock {HO:pron,acc} billig heraus."}
        proof: {good: {S7: 71}, poor: {SO: 67, HA: 55, SZ: 47, H7: 21}}

version: 1
id: defending-a-solo
title: {en: "Three against a Solo", de: "Zu dritt gegen ein Solo"}
summary: {en: "Where the declarer sits decides your lead.", de: "Wo der Spielmacher sitzt, bestimmt dein Ausspiel."}
track: tactics
cover: E7 SZ GA
cells:
  - id: through
    title: {en: "Short way, long suit", de: "Kurzer Weg, lange Farbe"}
    say: {en: "Sepp, the declarer, plays right after you: that is the “short way”. Both your friends play after him, and can overtrump or smear. Lead your **long** suit: they may be out of it.", de: "Sepp, der Spielmacher, kommt gleich nach dir: Das ist der „kurze Weg“. Die beiden anderen Gegenspieler sitzen hinter ihm und können überstechen oder schmieren. Spiel deine **lange** Farbe: Dort sind sie vielleicht frei."}
    ask: best-defence
    contract: solo-S
    hands: [EO GU HU SZ EK E9 E7 G7, GO SO EU SA SK S8 GA GZ, EA EZ E8 G9 G8 HK H9 H7, HO SU S9 S7 GK HA HZ H8]
    declarer: 1
    proof: {good: {E7: 65, E9: 65}, fair: {EK: 63}, poor: {G7: 55, GU: 43, HU: 43, SZ: 41, EO: 16}}
  - id: up-to
    title: {en: "Long way, short suit", de: "Langer Weg, kurze Farbe"}
    say: {en: "Now the declarer plays last: the “long way”. He sees every card before he chooses. Your best hope is that he has to follow suit.", de: "Jetzt sitzt der Spielmacher hinten: der „lange Weg“. Er sieht alle Karten, bevor er wählt. Für dich ist es am besten, wenn er zugeben muss."}
    ask: best-defence
    contract: solo-H
    hands: [GO HO SO EU HA HZ HK GZ, EO GU SU H8 EZ E9 E7 G8, EA E8 GK G7 SZ SK S9 S8, HU H9 H7 EK GA G9 SA S7]
    declarer: 0
    play: GO EO EA H7
    proof: {good: {G8: 48}, poor: {EZ: 44, E7: 43, E9: 43, SU: 30, H8: 30, GU: 27}}
    then: {en: "The fewer cards of a suit you hold, the likelier he is to have one.", de: "Je weniger Karten einer Farbe du hast, desto eher hat er eine."}
  - id: ace
    title: {en: "His one loser", de: "Seine Verlustkarte"}
    say: {en: "You have no trump at all. A declarer often has a side card or two, and sheds them if you give him time.", de: "Du hast keinen einzigen Trumpf. Ein Spielmacher hat oft ein, zwei Farbkarten und spatzt sie ab, wenn du ihm Zeit lässt."}
    ask: best-defence
    contract: solo-S
    hands: [EZ EK E8 E7 GA GZ HA HK, EO SO EU GU G9 G8 H8 H7, HU SZ SK EA GK G7 HZ H9, GO HO SU SA S9 S8 S7 E9]
    declarer: 3
    proof: {good: {GA: 51}, fair: {GZ: 49, HA: 49}, poor: {EK: 46, EZ: 44, E8: 44, E7: 44, HK: 41}}
    then: {en: "Lead a top card from a short suit. If he must follow, your friends can smear.", de: "Spiel die höchste Karte einer kurzen Farbe. Muss er zugeben, können deine Leute schmieren."}
  - id: in-the-middle
    title: {en: "Keep him in the middle", de: "Nimm ihn in die Mitte"}
    say: {en: "Four {schellen:adj} cards have fallen, and you hold the other two. Sepp plays next.", de: "Vier {schellen}-Karten sind gefallen, die anderen zwei hast du. Nach dir kommt Sepp."}
    ask: best-defence
    contract: solo-H
    hands: [HK EK E7 GZ GK SA S8 S7, EO GO HO EU HA HZ H7 S9, SO GU SU H8 EA GA G9 SK, HU H9 EZ E9 E8 G8 G7 SZ]
    declarer: 1
    play: SA S9 SK SZ
    proof: {good: {S7: 70, S8: 70}, poor: {E7: 53, GK: 50, EK: 49, HK: 50, GZ: 43}}
    then: {en: "If he trumps low, a friend overtrumps. If he trumps high, he has one high trump fewer.", de: "Sticht er klein, übersticht einer deiner Leute. Sticht er hoch, hat er einen hohen Trumpf weniger."}
  - id: which-smear
    title: {en: "Which one to smear?", de: "Was schmierst du?"}
    say: {en: "Resi holds the trick, and you play last. You have three [fat cards](term:fat-cards). One of them may still take a trick.", de: "Resi hat den Stich, und du sitzt hinten. Du hast drei [Volle](term:fat-cards). Eine davon kann noch selbst einen Stich machen."}
    ask: best-defence
    contract: solo-H
    hands: [GO EU HA HK E9 E8 E7 GZ, GU SU HZ EA GK G9 SK S7, H7 EZ EK GA G7 SZ S9 S8, EO HO SO HU H9 H8 G8 SA]
    declarer: 3
    play: E7 EA EK H8 EO HK SU H7 HO GO HZ
    proof: {good: {EZ: 44}, fair: {SZ: 43}, poor: {GA: 35, S9: 31, S8: 31, G7: 30}}
    then: {en: "Smear a ten. Keep {GA}: it may catch a side card of Sepp’s at the end.", de: "Schmier eine Zehn. Behalte {GA:acc}: Damit fängst du am Ende vielleicht Sepps Farbkarte."}
  - id: hope
    title: {en: "Smear on trust", de: "Auf Verdacht schmieren"}
    say: {en: "Xaver leads a low trump. Five higher ones are out, and both your friends play after you.", de: "Xaver spielt einen kleinen Trumpf. Fünf höhere sind draußen, und deine Leute kommen beide nach dir."}
    ask: best-defence
    contract: solo-E
    hands: [GO SO EK GZ G9 H9 SA S8, EO HO EU HU EA E9 E8 H7, SU GA G8 G7 HA H8 SZ S9, GU EZ E7 GK HZ HK SK S7]
    declarer: 1
    play: SA EA S9 S7 EO SU E7 EK HU
    proof: {good: {SZ: 63}, poor: {HA: 55, GA: 50, G8: 44, G7: 44, H8: 42}}
    then: {en: "Against a Solo you get few tricks, so each must be rich. And Xaver trumps {schellen} anyway.", de: "Gegen ein Solo bekommt ihr wenige Stiche, also muss jeder viele Augen bringen. Und {schellen} sticht Xaver ohnehin."}
  - id: practise
    drill: best-defence
    contracts: [solo-E]
    rounds: 4
  - id: guided
    title: {en: "Play it", de: "Jetzt am Tisch"}
    say: {en: "Sepp plays a Solo in {herz}, and has no idea that you hold five trumps.", de: "Sepp spielt ein {herz}-Solo und ahnt nicht, dass du fünf Trümpfe hast."}
    ask: guided-deal
    contract: solo-H
    hands: [EO HO SO SU H8 H7 EA E7, GO HU GZ G8 G7 SZ S9 S7, GU E9 E8 GA GK G9 SA S8, EU HA HZ HK H9 EZ EK SK]
    declarer: 0
    seat: 3
    play: EO HU GU
    steps:
      - say: {en: "This trick is Sepp’s. Give him as little as you can.", de: "Dieser Stich gehört Sepp. Gib ihm so wenig wie möglich."}
        proof: {good: {H9: 69, HK: 69}, poor: {HZ: 66, HA: 63, EU: 42}}
      - say: {en: "Resi has gone over him, and you play last.", de: "Resi hat ihn überstochen, und du sitzt hinten."}
        proof: {good: {HA: 97, HZ: 96}, poor: {HK: 87, EU: 49}}
      - say: {en: "You cannot beat {SO}. Keep the trump that will be the highest, and keep your points.", de: "Über {SO:acc} kommst du nicht. Behalte den Trumpf, der gleich der höchste ist, und behalte deine Augen."}
        proof: {good: {HK: 87}, poor: {HZ: 75, EU: 74}}
      - say: {en: "Both your trumps win this trick. Which one might not win a later one?", de: "Beide Trümpfe machen diesen Stich. Welcher macht später vielleicht keinen mehr?"}
        proof: {good: {HZ: 87}, poor: {EU: 83}}

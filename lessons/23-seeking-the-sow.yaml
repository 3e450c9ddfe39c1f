version: 1
id: seeking-the-sow
title: {en: "Seeking the {ace}", de: "{ace:the,acc} suchen"}
summary: {en: "The defenders’ first job, and their best chance.", de: "Die erste Aufgabe der Gegenspieler, und ihre beste Chance."}
track: tactics
cover: EZ EA HA
cells:
  - id: seek
    title: {en: "Seek it", de: "Such die Rufsau"}
    say: {en: "You are a defender. When the called suit is led, the partner must play the called {ace} and the declarer must follow. Only your fellow defender can trump! Leading that suit is called [seeking](term:seek).", de: "Du bist Gegenspieler. Kommt die Ruffarbe, muss der Partner die Rufsau zugeben, und auch der Spielmacher hat die Farbe. Stechen kann nur der andere Gegenspieler! Diese Farbe anzuspielen heißt [suchen](term:seek)."}
    ask: defenders-lead
    contract: sauspiel-E
    hands: [EO SU EZ E7 GZ GK G7 SZ, HO HU HA HZ HK H9 H8 E9, GO EU EA EK E8 SK S8 S7, SO GU H7 GA G9 G8 SA S9]
    declarer: 1
    proof: {good: {E7: 21}, poor: {G7: 21, GK: 20, SZ: 21, GZ: 19, EO: 17, EZ: 16, SU: 16}}
    then: {en: "Seek with the low card. If nobody trumps, {EZ} has not fallen to the {ace}, and you know who is who.", de: "Such mit der kleinen Karte. Sticht niemand, ist {EZ} nicht verloren, und du weißt, wer zu wem gehört."}
  - id: now
    title: {en: "Now or never", de: "Jetzt oder nie"}
    say: {en: "You have won the first trick. Sepp has begun to draw trumps.", de: "Du hast den ersten Stich gemacht. Sepp hat angefangen, Trumpf zu ziehen."}
    ask: defenders-lead
    contract: sauspiel-G
    hands: [HO HZ H9 GA SA SZ SK S9, EO EU H7 EK E8 E7 GZ S8, SO GU SU HA HK E9 GK S7, GO HU H8 EA EZ G9 G8 G7]
    declarer: 2
    play: HO H7 HK GO
    proof: {good: {G7: 33, G9: 33, G8: 33}, poor: {EA: 27, EZ: 26, H8: 14, HU: 13}}
    then: {en: "Seek early. Your fellow defender can only trump while he still has a trump.", de: "Such früh. Der andere Gegenspieler kann nur stechen, solange er noch Trumpf hat."}
  - id: with-points
    title: {en: "Do the sum", de: "Rechne nach"}
    say: {en: "There are six {eichel:adj} cards, and you hold four. The partner has {EA}, and the declarer must hold one too.", de: "{eichel} hat sechs Karten, vier davon hast du. Der Partner hat {EA:acc}, und auch der Spielmacher muss eine haben."}
    ask: defenders-lead
    contract: sauspiel-E
    hands: [GU HU H7 EZ E9 E8 E7 G7, HO SU HA HZ EA GK SK S8, GO SO EU GZ G9 G8 SA S9, EO HK H9 H8 EK GA SZ S7]
    declarer: 3
    proof: {good: {EZ: 48}, poor: {E9: 34, E8: 34, E7: 34, G7: 37, GU: 31, HU: 31, H7: 20}}
    then: {en: "Your fellow defender has none. If he has a trump, the trick is yours, so make it rich.", de: "Der andere Gegenspieler hat keine. Hat er einen Trumpf, gehört der Stich euch. Also gib Augen hinein."}
  - id: trump-it
    title: {en: "The other end", de: "Andersherum"}
    say: {en: "This time Sepp seeks, and you are the one without {eichel}.", de: "Diesmal sucht Sepp, und du bist es, der kein {eichel} hat."}
    ask: best-defence
    contract: sauspiel-E
    hands: [SO EU HK EK E9 E7 GK SK, GU H8 H7 EA E8 GA G7 S9, EO GO HO HU HZ EZ G8 S8, SU HA H9 GZ G9 SA SZ S7]
    declarer: 2
    play: E7 EA EZ
    proof: {good: {HA: 39}, poor: {SU: 29, H9: 28, G9: 8, S7: 6, SZ: 4, SA: 4, GZ: 3}}
    then: {en: "32 points in one trick: more than half of the 60 that you need. Exceptions are rare, such as when your last trump can win a richer trick later.", de: "32 Augen in einem Stich: mehr als die Hälfte der 60, die ihr braucht. Ausnahmen sind selten, etwa wenn dein letzter Trumpf später mehr Augen holen kann."}
  - id: cannot
    title: {en: "Nothing to seek with", de: "Nichts zum Suchen"}
    say: {en: "You have no {gras}, so you could trump the called {ace}. But somebody else must lead the suit.", de: "Du hast kein {gras} und könntest die Rufsau stechen. Aber suchen muss ein anderer."}
    ask: defenders-lead
    contract: sauspiel-G
    hands: [SO HU HZ H8 SZ S9 S8 S7, GO HO EU H7 GK G7 SA SK, GU HK H9 EA EK E8 E7 G9, EO SU HA EZ E9 GA GZ G8]
    declarer: 1
    proof: {good: {S7: 51, S9: 51, S8: 51}, fair: {SZ: 44}, poor: {H8: 38, HU: 37, SO: 36, HZ: 33}}
    then: {en: "Lead a cheap side card, and hope that your fellow defender wins and seeks. Keep your trumps for that moment.", de: "Spiel eine billige Farbkarte und hoff, dass der andere Gegenspieler drankommt und sucht. Deine Trümpfe hebst du dafür auf."}
  - id: again
    title: {en: "Once more", de: "Noch einmal"}
    say: {en: "You sought, and everyone followed. Xaver, on your side, played {EZ} under the called {ace}. Why would he do that?", de: "Du hast gesucht, und alle haben zugegeben. Xaver gehört zu dir und hat auf die Rufsau {EZ:acc} zugegeben. Warum wohl?"}
    ask: defenders-lead
    contract: sauspiel-E
    hands: [EO EU HU HK E9 E8 G7 S9, GU SU HZ H7 EA E7 GA SK, GO HO SO H9 EK GK SA S7, HA H8 EZ GZ G9 G8 SZ S8]
    declarer: 2
    play: E8 EA EK EZ GU H9 HA EU
    proof: {good: {E9: 36}, poor: {S9: 27, HK: 27, G7: 25, HU: 23, EO: 21}}
    then: {en: "It was probably his only {eichel:adj} card. Now he plays last, and can trump or overtrump.", de: "Es war wohl seine einzige {eichel}-Karte. Jetzt sitzt er hinten und kann stechen oder überstechen."}
  - id: practise
    drill: defenders-lead
  - id: guided
    title: {en: "Play it", de: "Jetzt am Tisch"}
    say: {en: "Sepp has called {GA}, and it is your lead.", de: "Sepp hat {GA:acc} gerufen, und du spielst aus."}
    ask: guided-deal
    contract: sauspiel-G
    hands: [EO GO H7 EZ E8 E7 GZ G8, EU HU SU HA H8 G9 S8 S7, HO SO HK H9 GA GK SA S9, GU HZ EA EK E9 G7 SZ SK]
    declarer: 1
    seat: 0
    steps:
      - say: {en: "You hold two cards of the called suit. Seek, without giving points away.", de: "Du hast zwei Karten der Ruffarbe. Such, ohne Augen zu verschenken."}
        proof: {good: {G8: 44}, poor: {E8: 43, E7: 43, EO: 42, GO: 42, EZ: 38, GZ: 37, H7: 28}}
      - say: {en: "Resi is the partner. Xaver is with you, and has played {HZ}. Do not leave it to them.", de: "Resi ist die Partnerin. Xaver gehört zu dir und hat {HZ:acc} gespielt. Lass den Stich nicht den anderen."}
        proof: {good: {GO: 27, EO: 27}, poor: {H7: 7}}
      - say: {en: "Only one {gras:adj} card is still out, and Xaver plays last. Try the called suit again.", de: "Nur noch eine {gras}-Karte ist draußen, und Xaver sitzt hinten. Versuch es noch einmal mit der Ruffarbe."}
        proof: {good: {GZ: 23}, fair: {E8: 21, E7: 21}, poor: {EZ: 21, H7: 16, EO: 16}}

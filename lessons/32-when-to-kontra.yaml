version: 1
id: when-to-kontra
title: {en: "When to say Kontra", de: "Wann du Kontra gibst"}
summary: {en: "Double on your own trumps, never on hope.", de: "Kontra gibst du mit eigenen Trümpfen, nicht auf gut Glück."}
track: tactics
cover: EO HO EU
cells:
  - id: textbook
    title: {en: "Stronger than the declarer", de: "Stärker als der Spielmacher"}
    say: {en: "[Kontra](term:kontra) doubles the game, whoever wins. So it pays only if your side wins more often than not, and you should be **clearly the favourite**. That takes high trumps in your own hand.", de: "[Kontra](term:kontra) verdoppelt das Spiel, egal wer gewinnt. Es lohnt sich also nur, wenn deine Partei öfter gewinnt als verliert, und du solltest **klar im Vorteil** sein. Dafür brauchst du selbst hohe Trümpfe."}
    ask: best-kontra
    contract: sauspiel-G
    hand: EO HO EU GU HA H9 SA S7
    declarer: 0
    seat: 2
    play: SU
    proof: {good: {kontra: 98}, poor: {pass: 98}}
  - id: many
    title: {en: "Five trumps", de: "Fünf Trümpfe"}
    say: {en: "You may well have as many trumps as the declarer.", de: "Gut möglich, dass du so viele Trümpfe hast wie der Spielmacher."}
    ask: best-kontra
    contract: sauspiel-E
    hand: SU HK H9 H8 H7 EZ G8 S9
    declarer: 1
    seat: 3
    play: E7
    proof: {good: {pass: 6}, poor: {kontra: 6}}
    then: {en: "If you hold the low trumps, he probably holds the high ones, and draws yours one by one.", de: "Hast du die kleinen Trümpfe, hat er wohl die hohen und zieht dir deine einen nach dem anderen."}
  - id: points
    title: {en: "44 points in hand", de: "44 Augen auf der Hand"}
    say: {en: "Two {ace:pl}, each with its ten. You need only 60.", de: "Zwei {ace:pl}, beide mit ihrer Zehn. Du brauchst nur 60."}
    ask: best-kontra
    contract: sauspiel-G
    hand: HU H8 EA EZ G9 G7 SA SZ
    declarer: 2
    seat: 1
    play: S8
    proof: {good: {pass: 13}, poor: {kontra: 13}}
    then: {en: "The declarer is usually short in the side suits. He will probably trump some of those points.", de: "Der Spielmacher hat meist nur wenige Farbkarten. Einen Teil dieser Augen wird er wohl stechen."}
  - id: void
    title: {en: "Look at the lead", de: "Schau aufs Ausspiel"}
    say: {en: "You are asked after the first card. Here it tells you a lot.", de: "Gefragt wirst du nach der ersten Karte. Hier verrät sie dir viel."}
    ask: best-kontra
    contract: sauspiel-G
    hand: GO HO EU HZ H8 EA S9 S7
    declarer: 1
    seat: 3
    play: G8
    proof: {good: {kontra: 84}, poor: {pass: 84}}
    then: {en: "The called suit is led, and you have none. You can expect to trump {GA}, with three high trumps still to come.", de: "Die Ruffarbe ist angespielt, und du bist frei. Du wirst {GA:acc} wohl stechen und hast dann noch drei hohe Trümpfe."}
  - id: solo
    title: {en: "Against a Solo", de: "Gegen ein Solo"}
    say: {en: "The highest trump, three more, and two {ace:pl}.", de: "Der höchste Trumpf, drei weitere und zwei {ace:pl}."}
    ask: best-kontra
    contract: solo-G
    hand: EO SU G9 G8 EA HA S9 S7
    declarer: 0
    seat: 2
    play: GO
    proof: {good: {pass: 20}, poor: {kontra: 20}}
    then: {en: "That is one sure trick. The declarer has already allowed for losing that one.", de: "Das ist ein sicherer Stich. Wer ein Solo spielt, hat den schon eingerechnet."}
  - id: wenz
    title: {en: "Against a Wenz", de: "Gegen einen Wenz"}
    say: {en: "Only two trumps this time.", de: "Diesmal nur zwei Trümpfe."}
    ask: best-kontra
    contract: wenz
    hand: EU GU EA GA GZ H8 H7 S9
    declarer: 0
    seat: 3
    play: HU
    proof: {good: {kontra: 100}, poor: {pass: 100}}
    then: {en: "But they are the best two of four. You can draw his, and then take tricks with your suits.", de: "Aber es sind die besten zwei von vier. Du kannst ihm seine ziehen und dann deine Farben abspielen."}
  - id: retour
    title: {en: "Hurt pride", de: "Gekränkter Stolz"}
    say: {en: "Now it is your Sauspiel, and Sepp says Kontra. [Retour](term:retour) would double it again.", de: "Jetzt ist es dein Sauspiel, und Sepp gibt Kontra. [Retour](term:retour) würde noch einmal verdoppeln."}
    ask: best-kontra
    contract: sauspiel-E
    hand: GO HU SU HK H8 E9 GA S7
    declarer: 1
    seat: 1
    kontras: [2]
    play: E8
    proof: {good: {pass: 36}, poor: {kontra: 36}}
    then: {en: "His Kontra tells you something: the missing high trumps are probably against you. For Retour you need far more than an ordinary hand.", de: "Sein Kontra verrät etwas: Die fehlenden hohen Trümpfe sitzen wohl gegen dich. Für Retour braucht es weit mehr als ein gewöhnliches Blatt."}
  - id: practise
    drill: best-kontra
    rounds: 4
  - id: guided
    title: {en: "Play it", de: "Jetzt am Tisch"}
    say: {en: "Xaver calls {SA}. Have a look at your hand.", de: "Xaver ruft {SA:acc}. Schau dir dein Blatt an."}
    ask: guided-deal
    contract: sauspiel-S
    hands: [GU HA EK GK G8 SA SK S9, GO EU SU HK EZ E9 G9 SZ, SO HU HZ H9 H8 H7 EA GZ, EO HO E8 E7 GA G7 S8 S7]
    declarer: 1
    seat: 2
    steps:
      - say: {en: "Six trumps, {EA}, and no card of the called suit: you can expect to trump {SA}.", de: "Sechs Trümpfe, {EA} und keine Karte der gerufenen Farbe: Du wirst {SA:acc} wohl stechen."}
        proof: {good: {kontra: 86}, poor: {pass: 86}}
      - say: {en: "Resi led trump, so she is probably the partner. Do not let her have this trick cheaply.", de: "Resi hat Trumpf ausgespielt, ist also wohl die Partnerin. Überlass ihr den Stich nicht zu billig."}
        proof: {good: {SO: 86}, poor: {H9: 80, H8: 80, H7: 80, HU: 80, HZ: 78}}
      - say: {en: "Sepp has understood, and seeks. Trump with the card that adds most points.", de: "Sepp hat verstanden und sucht. Stich mit der Karte, die am meisten Augen bringt."}
        proof: {good: {HZ: 88}, poor: {H9: 82, H8: 82, H7: 82, HU: 77, GZ: 66, EA: 37}}

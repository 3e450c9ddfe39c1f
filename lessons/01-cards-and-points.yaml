version: 1
id: cards-and-points
title: {en: "Cards and points", de: "Karten und Augen"}
summary: {en: "Meet the 32 cards, and learn what each is worth.", de: "Welche 32 Karten es gibt und was jede zählt."}
cover: EA GZ HK
cells:
  - id: suits
    title: {en: "Four suits", de: "Vier Farben"}
    say:
      en: "Welcome to the table! Four people play Schafkopf, with 32 cards in four suits: **Eichel** (acorns), **Gras** (leaves), **Herz** (hearts) and **Schellen** (bells)."
      de: "Willkommen am Tisch! Schafkopf spielt man zu viert, mit 32 Karten in vier Farben: **Eichel**, **Gras**, **Herz** und **Schellen**."
      french:
        en: "Welcome to the table! Four people play Schafkopf, with 32 cards in four suits: **clubs**, **spades**, **hearts** and **diamonds**."
        de: "Willkommen am Tisch! Schafkopf spielt man zu viert, mit 32 Karten in vier Farben: **Kreuz**, **Pik**, **Herz** und **Karo**."
    show:
      - cards: E7 G7 H7 S7
        label: {en: "{eichel} · {gras} · {herz} · {schellen}", de: "{eichel} · {gras} · {herz} · {schellen}"}
  - id: values
    title: {en: "What the cards are worth", de: "Was die Karten zählen"}
    say:
      en: "You are dealt eight cards: your **hand**. Each suit has eight too. The ace (A) is called the [sow](term:sow). Then come the ten, the king, and two more pictures: the [Ober](term:ober) (O) and the [Unter](term:unter) (U). You win by collecting [points](term:card-points); the dark dots show them."
      de: "Du bekommst acht Karten: dein **Blatt**. Auch jede Farbe hat acht. Das Ass (A) heißt [Sau](term:sow). Dann kommen Zehn, König und zwei weitere Bilder: [Ober](term:ober) (O) und [Unter](term:unter) (U). Gewonnen wird mit Punkten, den [Augen](term:card-points). Sie stehen hier in den dunklen Kreisen."
      french:
        en: "You are dealt eight cards: your **hand**. Each suit has eight too. Bavarians call the ace the [sow](term:sow), the queen [Ober](term:ober) and the jack [Unter](term:unter). You win by collecting [points](term:card-points); the dark dots show them."
        de: "Du bekommst acht Karten: dein **Blatt**. Auch jede Farbe hat acht. In Bayern heißt das Ass [Sau](term:sow), die Dame [Ober](term:ober) und der Bube [Unter](term:unter). Gewonnen wird mit Punkten, den [Augen](term:card-points). Sie stehen hier in den dunklen Kreisen."
    show: [{cards: GA GZ GK GO GU G9 G8 G7, notes: points}]
  - id: one-card
    title: {en: "The suit does not matter", de: "Die Farbe ist egal"}
    say: {en: "A card is worth the same in every suit. Guess freely: a wrong answer costs nothing.", de: "Eine Karte zählt in jeder Farbe gleich viel. Rate ruhig: Ein Fehler kostet nichts."}
    ask: points
    cards: SK
    traps: pictures-count-ten
  - id: fat-cards
    title: {en: "The fat cards", de: "Die Vollen"}
    ask: points
    cards: EA HZ
    traps: ten-counts-nothing
    then: {en: "{ace:pl} and tens are the [fat cards](term:fat-cards): they hold 84 of the deck’s 120 points. The whole game is a hunt for them.", de: "{ace:pl} und Zehner sind die [Vollen](term:fat-cards): In ihnen stecken 84 der 120 Augen. Um sie dreht sich das ganze Spiel."}
  - id: blanks
    title: {en: "Big numbers, small value", de: "Große Zahlen, nichts dahinter"}
    ask: points
    cards: E9 S8 H7 SU
    traps: numbers-count-their-pips
    then: {en: "Nines, eights and sevens are the [blanks](term:blanks). Skip them when you count.", de: "Neun, Acht und Sieben heißen [Spatzen](term:blanks). Beim Zählen lässt du sie einfach aus."}
  - id: pictures
    title: {en: "Telling the pictures apart", de: "Die Bilder auseinanderhalten"}
    say: {en: "The letter in the corner tells you which picture it is.", de: "Der Buchstabe in der Ecke verrät dir, welches Bild du vor dir hast."}
    ask: points
    cards: EO HO SU GK
    traps: [unter-counts-more, pictures-count-ten]
    then: {en: "King, {ober}, {unter}: just count down 4, 3, 2.", de: "König, {ober}, {unter}: Zähl einfach rückwärts 4, 3, 2."}
  - id: a-trick
    title: {en: "Your first trick", de: "Dein erster Stich"}
    say: {en: "In turn, everyone lays one card on the table. These four cards are a [trick](term:trick), and one player takes them all. This one is yours!", de: "Reihum spielt jeder eine Karte in die Mitte. Diese vier Karten sind ein [Stich](term:trick), und einer bekommt sie alle. Dieser hier gehört dir!"}
    ask: points
    cards: SA S9 SZ SK
    traps: numbers-count-their-pips
  - id: vary
    explore: points
    say: {en: "Can you build the richest trick there is? And one worth nothing?", de: "Baust du den wertvollsten Stich, den es gibt? Und einen, der gar nichts zählt?"}
    cards: EA EK E9 HO
  - id: whole-suit
    title: {en: "A whole suit", de: "Eine ganze Farbe"}
    ask: points
    cards: HA HZ HK HO HU H9 H8 H7
    then: {en: "Four suits make **120 points** in all. To win you need more than half: **61**.", de: "Vier Farben ergeben zusammen **120 Augen**. Zum Sieg braucht man mehr als die Hälfte: **61**."}
  - id: practise
    drill: points
    say: {en: "Count the fat cards first, then add the pictures.", de: "Zähl erst die Vollen, dann die Bilder dazu."}
    exposes: [numbers-count-their-pips, unter-counts-more, pictures-count-ten, ten-counts-nothing]
    rounds: 4

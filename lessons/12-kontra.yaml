version: 1
id: kontra
title: {en: "Kontra and Retour", de: "Kontra und Retour"}
summary: {en: "Who may double the game, until when, and what it gives away.", de: "Wer das Spiel verdoppeln darf, bis wann, und was das verrät."}
cover: EO HO HZ
contract: sauspiel-G
cells:
  - id: kontra
    title: {en: "“You will lose this”", de: "„Das verlierst du“"}
    say: {en: "A defender who expects the declarer to lose says [Kontra](term:kontra), and the game counts double. He must say it **before the second card** of the first trick.", de: "Glaubt ein Gegenspieler, dass der Spielmacher verliert, gibt er [Kontra](term:kontra). Dann zählt das Spiel doppelt. Sagen muss er es **vor der zweiten Karte** des ersten Stichs."}
    ask: may-kontra
    hands: &deal [SU H8 EK E9 GK G8 S8 S7, GO EU HU HA H9 G7 SA SK, EO HO GU HZ HK EA E8 SZ, SO H7 EZ E7 GA GZ G9 S9]
    declarer: 1
    seat: 2
    play: GK
    then: {en: "You need not wait for your turn to play.", de: "Du musst nicht warten, bis du dran bist."}
  - id: too-late
    title: {en: "A moment’s hesitation", de: "Kurz gezögert"}
    say: {en: "The same hand. You thought it over, and now it is your turn.", de: "Dasselbe Blatt. Du hast noch überlegt, und jetzt bist du dran."}
    ask: may-kontra
    hands: *deal
    declarer: 1
    seat: 2
    play: GK G7
    traps: kontra-until-own-card
  - id: partner
    title: {en: "The next seat", de: "Einen Platz weiter"}
    say: {en: "With these cards you fear the worst for the declarer.", de: "Mit diesen Karten traust du dem Spielmacher keinen Sieg zu."}
    ask: may-kontra
    hands: *deal
    declarer: 1
    seat: 3
    play: GK
    traps: partner-may-say-kontra
  - id: retour
    title: {en: "The answer", de: "Die Antwort"}
    say: {en: "The declaring side can answer [Retour](term:retour), also before the second card. That doubles once more, and is the last word.", de: "Die Spielerpartei kann mit [Retour](term:retour) antworten, ebenfalls vor der zweiten Karte. Das verdoppelt noch einmal und ist das letzte Wort."}
    ask: may-kontra
    hands: *deal
    declarer: 1
    seat: 3
    kontras: [2]
    play: GK
    traps: only-the-declarer-answers
  - id: asked-first
    title: {en: "Who is asked first?", de: "Wer wird zuerst gefragt?"}
    say: {en: "This app asks once, right after the first card: **clockwise, starting with forehand**. This time you are forehand, and your card is already on the table.", de: "Diese App fragt einmal, gleich nach der ersten Karte: **im Uhrzeigersinn, die Vorhand zuerst**. Diesmal bist du Vorhand, und deine Karte liegt schon."}
    ask: may-kontra
    hands: *deal
    declarer: 1
    seat: 0
    play: GK
    then: {en: "You may, though this hand is too weak for it. The others never see who was asked.", de: "Du darfst, auch wenn dieses Blatt zu schwach dafür ist. Wer gefragt wurde, sehen die anderen nie."}
  - id: one-call-a-side
    title: {en: "Me too!", de: "Ich auch!"}
    say: {en: "You kept quiet, and then Resi said Kontra. Now you feel braver, and would like to double once more.", de: "Du hast geschwiegen, dann hat Resi Kontra gegeben. Jetzt wirst du mutig und würdest gern noch einmal verdoppeln."}
    ask: may-kontra
    hands: *deal
    declarer: 1
    seat: 0
    kontras: [2]
    play: GK
    then: {en: "The first Kontra speaks for all the defenders. Then the declaring side is asked, in the same order.", de: "Das erste Kontra gilt für alle Gegenspieler. Danach wird die Spielerpartei gefragt, in derselben Reihenfolge."}
  - id: gives-away
    title: {en: "What a Kontra gives away", de: "Was ein Kontra verrät"}
    say: {en: "You have led, and Resi has said Kontra. Nobody else has played a card yet.", de: "Du hast ausgespielt, und Resi hat Kontra gegeben. Sonst hat noch niemand eine Karte gespielt."}
    ask: partner
    hands: *deal
    declarer: 1
    seat: 0
    kontras: [2]
    play: EK
    traps: only-the-sow-shows-the-partner
    then: {en: "Kontra shows a defender, and Retour shows the declaring side. Silence shows nothing.", de: "Wer Kontra gibt, ist Gegenspieler; wer Retour sagt, gehört zur Spielerpartei. Schweigen verrät nichts."}
  - id: whole-price
    title: {en: "What is doubled", de: "Was verdoppelt wird"}
    say: {en: "Work out the price as always, with all its extras. Double it last.", de: "Rechne den Preis aus wie immer, mit allen Zuschlägen. Verdoppelt wird zum Schluss."}
    ask: price
    hand: EO HO EU HA H9 H7 G7 SK
    partner: GO SU EZ E7 GA G9 S9 S8
    points: 72
    kontras: 1
    traps: only-the-base-is-doubled
    then: {en: "A Kontra doubles the game, whoever wins. This one has backfired.", de: "Ein Kontra verdoppelt das Spiel, egal wer gewinnt. Dieses ging nach hinten los."}
  - id: sixty
    title: {en: "Sixty all, after a Kontra", de: "Sechzig zu sechzig, mit Kontra"}
    ask: payout
    hand: GO EU HU HA H9 G7 SA SK
    partner: SO H7 EZ E7 GA GZ G9 S9
    points: 60
    kontras: 1
    traps: kontra-needs-61
  - id: tout
    title: {en: "Even a Tout", de: "Sogar beim Tout"}
    say: {en: "Single games can be doubled too, right up to the Tout. Here both sides were sure.", de: "Auch Alleinspiele kann man verdoppeln, bis hinauf zum Tout. Hier waren sich beide Parteien sicher."}
    ask: price
    contract: wenz-tout
    hand: EU GU EA EZ EK EO SA SZ
    points: 120
    tricks: 8
    kontras: 2
    traps: doubles-add-up
  - id: practise
    drill: may-kontra
    contracts: [sauspiel-E, sauspiel-G, sauspiel-S, solo-H]
    exposes: [partner-may-say-kontra, kontra-until-own-card, only-the-declarer-answers]
  - id: practise-partners
    title: {en: "Who is the partner?", de: "Wer ist der Partner?"}
    drill: partner
    exposes: only-the-sow-shows-the-partner
    rounds: 1
  - id: practise-prices
    title: {en: "And the bill", de: "Und die Rechnung"}
    drill: payout
    contracts: [sauspiel-E, solo-G]
    exposes: [only-the-base-is-doubled, kontra-needs-61]
    rounds: 2

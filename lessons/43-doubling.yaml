version: 1
id: doubling
track: house
title: {en: "Doubling", de: "Legen und Klopfen"}
summary: {en: "Betting on half a hand, and how fast that multiplies.", de: "Auf ein halbes Blatt setzen, und wie schnell sich das vervielfacht."}
cover: EO HU HA
teaches: [doubling, max_kontras]
options: {doubling: true}
contract: sauspiel-S
cells:
  - id: first-packet
    title: {en: "Four cards, one bet", de: "Vier Karten, ein Einsatz"}
    say:
      en: "At many tables you look at your first four cards before the rest. If you like them, you may [double](term:doubling): lay out a coin, or knock. Whatever game follows counts double, for everyone."
      de: "An vielen Tischen schaust du dir die ersten vier Karten vor den anderen an. Gefallen sie dir, darfst du [legen](term:doubling): eine Münze hinlegen oder klopfen. Das folgende Spiel zählt dann doppelt, für alle."
    show: [{cards: EO HO GU HA, label: {en: "A tempting start", de: "Ein verlockender Anfang"}}]
  - id: everyone-pays
    title: {en: "He did not even double", de: "Er hat gar nicht gelegt"}
    say: {en: "Xaver doubled, and then passed: doubling does not bind him to play. Sepp kept quiet throughout.", de: "Xaver hat gelegt und dann gepasst: Legen verpflichtet nicht zum Spielen. Sepp hat die ganze Zeit stillgehalten."}
    ask: payout
    whose: defender
    hand: EO HO GU HA H9 H7 S8 EA
    partner: GO SU SA SK G9 G8 E9 E7
    points: 68
    doubles: 1
    traps: only-the-base-is-doubled
  - id: three-coins
    title: {en: "Three coins on the table", de: "Drei Münzen auf dem Tisch"}
    say: {en: "Each player may double once. This is the cheapest game there is.", de: "Jeder darf einmal legen. Das hier ist das billigste Spiel überhaupt."}
    ask: price
    hand: EO SO EU HZ H9 H8 S7 GA
    partner: HO SU SA SZ G9 G7 E9 E8
    points: 77
    doubles: 3
    traps: doubles-add-up
  - id: vary
    explore: payout
    say: {en: "Doubles and Kontra multiply each other. How expensive can this plain Solo get? Doubles would count even in a Sie.", de: "Legen und Kontra multiplizieren sich. Wie teuer kann dieses einfache Solo werden? Gelegtes zählt sogar beim Sie."}
    contract: solo-H
    hand: EO HO EU GU HA HK H9 SA
    points: 70
  - id: lapse
    title: {en: "Two coins, no game", de: "Zwei Münzen, kein Spiel"}
    say: {en: "You and Resi doubled, but the second four cards were a disappointment. At this table a passed deal costs everyone 10 for the [pot](term:pot).", de: "Du und Resi habt gelegt, aber die zweiten vier Karten waren eine Enttäuschung. Passen alle, zahlt hier jeder 10 in den [Stock](term:pot)."}
    ask: settle
    options: &pot {doubling: true, all_pass: pot}
    doubles: [0, 2]
  - id: not-the-pot
    title: {en: "The next deal", de: "Das nächste Spiel"}
    say: {en: "You double again, and this time you play. Does the double reach the pot too?", de: "Du legst wieder, und diesmal spielst du. Gilt das Legen auch für den Stock?"}
    ask: settle
    options: *pot
    contract: sauspiel-G
    declarer: 2
    seat: 2
    doubles: [2]
    pot: 40
    play: S9 SA SO S7 GU HU H7 HO E7 EU E8 G9 HK H8 GO HA HZ EK EO G8 G7 GA SK GZ EA SZ E9 SU H9 GK S8 EZ
    traps: doubles-multiply-the-pot
  - id: ramsch
    title: {en: "Where a Ramsch follows", de: "Wo ein Ramsch folgt"}
    say: {en: "A [Ramsch](term:ramsch) is a game, so here the double stays. Resi’s good cards have turned against her.", de: "Ein [Ramsch](term:ramsch) ist ein Spiel, also bleibt das Gelegte stehen. Resis gute Karten werden ihr zum Verhängnis."}
    ask: settle
    options: {doubling: true, all_pass: ramsch}
    contract: ramsch
    doubles: [2]
    play: GU H9 GO H8 SA SK SZ S7 S8 HA EU SU E9 EK EA EZ HU HK G7 SO HZ HO GA E7 EO GZ GK H7 S9 G8 E8 G9
  - id: no-limit
    title: {en: "Back and forth", de: "Hin und her"}
    say: {en: "Usually Retour is the last word. This table sets no limit: the sides take turns, and each call doubles. Your [Kontra](term:kontra) has been answered.", de: "Normalerweise ist Retour das letzte Wort. Dieser Tisch kennt keine Grenze: Die Parteien wechseln sich ab, und jedes Mal wird verdoppelt. Dein [Kontra](term:kontra) wurde beantwortet."}
    ask: may-kontra
    options: {doubling: true, max_kontras: null}
    contract: solo-E
    hands: &deal [H9 H8 HK GK G8 S8 S7 SK, GO HO SO GU EA EK E9 SA, EO EU HU SU EZ HA GA GZ, E8 E7 HZ H7 G9 G7 SZ S9]
    declarer: 1
    seat: 2
    kontras: [2, 1]
    play: HK
    then: {en: "That would make eight times the price, before any doubles.", de: "Das wäre schon der achtfache Preis, ohne das Legen."}
  - id: tournament
    title: {en: "The other extreme", de: "Das andere Extrem"}
    say: {en: "The same cards in a tournament, which is played without Kontra.", de: "Dieselben Karten im Turnier. Dort wird ohne Kontra gespielt."}
    ask: may-kontra
    options: {max_kontras: 0}
    contract: solo-E
    hands: *deal
    declarer: 1
    seat: 2
    play: HK
  - id: practise
    drill: price
    contracts: [sauspiel-E, sauspiel-G, wenz]
    exposes: [doubles-add-up, only-the-base-is-doubled]
  - id: practise-pot
    title: {en: "Game and pot", de: "Spiel und Stock"}
    drill: settle
    options: *pot
    exposes: doubles-multiply-the-pot
    rounds: 1

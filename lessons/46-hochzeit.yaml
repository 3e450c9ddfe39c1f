version: 1
id: hochzeit
track: house
title: {en: "Hochzeit", de: "Hochzeit"}
summary: {en: "One trump only? Offer it, and find a strong partner.", de: "Nur ein Trumpf? Biete ihn an und such dir einen starken Partner."}
cover: H7 HO HK
teaches: [extra_games, game-must-be-offered, offer-needs-one-trump, take-needs-a-side-card, give-back-no-trump]
options: {extra_games: [hochzeit]}
contract: hochzeit
cells:
  - id: one-trump
    title: {en: "Exactly one trump", de: "Genau ein Trumpf"}
    say:
      en: "A [Hochzeit](term:hochzeit) (“marriage”) is not bid. Before the auction, a player with **exactly one trump** may offer that card, face down. The trumps are those of a Sauspiel. Could you offer with this hand?"
      de: "Die [Hochzeit](term:hochzeit) wird nicht gemeldet. Wer **genau einen Trumpf** hat, darf ihn vor der Ansage verdeckt anbieten. Es gelten die Trümpfe des Sauspiels. Könntest du mit diesem Blatt anbieten?"
    ask: trumps
    cards: SU H8 EA E9 GZ G7 SK S8
    then: {en: "Two trumps are one too many. With only one, offering nearly always pays. If two players could offer, the earlier seat’s offer counts.", de: "Zwei Trümpfe sind einer zu viel. Mit nur einem lohnt sich das Angebot fast immer. Könnten zwei anbieten, zählt das Angebot dessen, der weiter vorn sitzt."}
  - id: take
    title: {en: "Will you take it?", de: "Nimmst du sie?"}
    say:
      en: "After an offer, the other three may still bid a [single game](term:single-game), but no Sauspiel. If none does, we ask them clockwise from the offerer. Whoever takes the card is the declarer, and the offerer is the partner."
      de: "Nach dem Angebot dürfen die anderen drei noch ein [Alleinspiel](term:single-game) melden, aber kein Sauspiel. Will keiner, fragen wir sie vom Anbieter aus reihum. Wer die Karte nimmt, ist Spielmacher, und der Anbieter ist sein Partner."
    ask: best-take
    hand: EO HO GU HA H9 EA G8 S9
    seat: 1
    offerer: 0
    proof: {good: {take: 71}, poor: {pass: 41}}
  - id: leave
    title: {en: "And with this hand?", de: "Und mit diesem Blatt?"}
    say: {en: "You get one trump, and your partner keeps none. All the other trumps are against you.", de: "Du bekommst einen Trumpf, deinem Partner bleibt keiner. Alle übrigen Trümpfe stehen gegen dich."}
    ask: best-take
    hand: SO SU HK H8 EK E8 G9 S7
    seat: 2
    offerer: 1
    proof: {good: {pass: 7}, poor: {take: 7}}
  - id: no-taker
    title: {en: "Left at the altar", de: "Keiner will"}
    ask: multiple-choice
    text: {en: "Nobody bids a single game, and nobody takes the card. What do you think happens?", de: "Niemand meldet ein Alleinspiel, und niemand nimmt die Karte. Was meinst du, wie geht es weiter?"}
    right: {en: "All have passed", de: "Alle haben gepasst"}
    wrong:
      - answer: {en: "The last one asked must take it", de: "Der zuletzt Gefragte muss sie nehmen"}
        reply: {en: "Taking the card is always a free choice.", de: "Die Karte muss niemand nehmen."}
      - answer: {en: "A Sauspiel may be bid after all", de: "Jetzt darf doch ein Sauspiel gemeldet werden"}
        reply: {en: "After an offer, only single games may be bid.", de: "Nach dem Angebot darf man nur noch ein Alleinspiel melden."}
    because: {en: "If nobody takes the card, the table does what it always does when all pass.", de: "Nimmt niemand die Karte, geht es weiter wie immer, wenn alle passen."}
  - id: give-back
    title: {en: "A card in return", de: "Eine Karte zurück"}
    say:
      en: "The taker gives back, face down, any card that is **not a trump**. So a player who holds only trumps cannot take. Only the two partners know the two cards."
      de: "Wer nimmt, gibt verdeckt eine Karte zurück, die **kein Trumpf** ist. Wer nur Trümpfe hat, kann also nicht nehmen. Die zwei Karten kennen nur die beiden Partner."
    ask: best-give-back
    hand: GO HO EU HK H9 EA E7 SZ
    offered: H7
    seat: 1
    offerer: 0
    proof: {good: {return SZ: 62}, poor: {return EA: 54, return E7: 53}}
  - id: no-sow
    title: {en: "Open partners", de: "Offene Partner"}
    say: {en: "Everyone knows the sides from the start, and no card is called. You offered your trump, and your partner leads {EO}.", de: "Alle kennen die Parteien von Anfang an, und keine Karte ist gerufen. Du hast deinen Trumpf angeboten, und dein Partner spielt {EO:acc} aus."}
    ask: legal-cards
    trick: EO
    hand: EA E9 GA GZ G7 SK S9 S8
    then: {en: "That is your job as the partner: give your {ten:pl} and {ace:pl} to the declarer’s safe tricks.", de: "Das ist deine Aufgabe als Partner: Schmier {ten:pl} und {ace:pl} in die sicheren Stiche des Spielmachers."}
  - id: runners
    title: {en: "Runners and price", de: "Laufende und Preis"}
    say: {en: "We pay a Hochzeit like a Sauspiel, with the same Schneider, runners and Kontra; a [pot](term:pot) stays where it is. The trump that you took counts for the runners: here, {GO}.", de: "Bei uns zählt die Hochzeit wie ein Sauspiel, mit Schneider, Laufenden und Kontra; ein [Stock](term:pot) bleibt liegen. Der genommene Trumpf zählt bei den Laufenden mit: hier {GO}."}
    ask: price
    hand: EO GO HO GU HA H9 EA G8
    partner: EZ E9 E7 GA GK SA S9 S7
    points: 74
  - id: practise
    title: {en: "What does it cost?", de: "Was kostet sie?"}
    drill: price
    rounds: 2

title: {en: "Practise one deal", de: "Ein Spiel üben"}
intro:
  en: "Choose what you want to practise, and the cards are dealt to fit. Nothing is at stake, and you can take back any move."
  de: "Wähl, was du üben willst, und die Karten werden passend gegeben. Es geht um nichts, und du kannst jeden Zug zurücknehmen."
resume: {en: "Back to your deal", de: "Zurück zu deinem Spiel"}
another: {en: "Another like this", de: "Noch so eins"}
new: {en: "Something else", de: "Etwas anderes"}
more: {en: "More situations", de: "Weitere Situationen"}
own: {en: "Set up a deal yourself", de: "Ein Spiel selbst zusammenstellen"}
deal: {en: "Deal", de: "Karten geben"}

seat: {en: "Your seat", de: "Dein Platz"}
seat-any: {en: "Any seat", de: "Irgendeiner"}
seat-first: {en: "Seat 1: you go first", de: "Platz 1: Vorhand"}
seat-middle: {en: "Seat {number}", de: "Platz {number}"}
seat-last: {en: "Seat {number}: you deal", de: "Platz {number}: Du gibst"}
open-hands: {en: "Show all hands", de: "Alle Karten offen"}
watch: {en: "Only watch the bots, step by step", de: "Den Bots zuschauen, Zug um Zug"}

game: {en: "The game", de: "Das Spiel"}
game-auction:
  en: "Leave it to the auction"
  de: "Wird am Tisch ausgemacht"
  american: {en: "Leave it to the picking", de: "Wird am Tisch ausgemacht"}
game-any:
  en: "The declarer’s choice"
  de: "Der Spielmacher wählt"
  american: {en: "The picker’s choice", de: "Der Picker wählt"}
game-call-ace: {en: "Calling {ace:a}", de: "{ace:a,acc} rufen"}
game-call-under: {en: "Going under", de: "Verdeckt rufen"}
game-call-ten: {en: "Calling a ten", de: "Eine Zehn rufen"}
game-call-lower: {en: "Calling a lower card", de: "Eine kleinere Karte rufen"}
game-call-trump: {en: "With a partner", de: "Mit Partner"}
call-card: {en: "The partner’s card", de: "Die Karte des Partners"}
call-suit: {en: "Trump suit", de: "Trumpffarbe"}
call-any: {en: "Whichever fits", de: "Was passt"}
declarer:
  en: "Who plays it?"
  de: "Wer spielt es?"
  american: {en: "Who picks?", de: "Wer nimmt auf?"}

source: {en: "The cards", de: "Die Karten"}
source-shuffled: {en: "Deal them for me", de: "Geben lassen"}
source-entered: {en: "I enter them", de: "Selbst eingeben"}
source-seed: {en: "Replay a deal", de: "Nach Nummer"}
shuffled-note:
  en: "If you choose a game, whoever plays it gets a hand that suits it."
  de: "Wählst du ein Spiel, bekommt sein Spieler ein passendes Blatt."

seed: {en: "Number of the deal", de: "Nummer der Verteilung"}
seed-note:
  en: "The number appears under every shuffled deal once it is over. At the same table and in the same seat, it gives you the same cards."
  de: "Die Nummer steht unter jedem gemischten Spiel, sobald es zu Ende ist. Am selben Tisch und auf demselben Platz bekommst du damit dieselben Karten."
seed-hand:
  en: "Your cards in seat {number}. Not these? Choose another seat above."
  de: "Deine Karten auf Platz {number}. Waren es andere? Wähl oben einen anderen Platz."
seed-empty:
  en: "Type the number of the deal that you want to replay."
  de: "Gib die Nummer der Verteilung ein, die du noch einmal spielen willst."
seed-unreadable:
  en: "“{typed}” is not the number of a deal. Type digits only, at most {most}."
  de: "„{typed}“ ist keine Nummer einer Verteilung. Gib nur Ziffern ein, höchstens {most}."

entry-note:
  en: "Tap the cards, or type them like EO HZ G7, QC 10H 7S or “queen of clubs”. Whatever you leave open is dealt for you."
  de: "Tipp die Karten an oder schreib sie wie EO HZ G7, QC 10H 7S oder „Herz-Sau“. Was du offen lässt, wird zugeteilt."
entry-prompt:
  en: "Cards that you tap go to {place}. Tap one again to take it back."
  de: "{place}: Tipp die Karten an. Nochmal tippen nimmt eine zurück."
entry-clear: {en: "Clear all", de: "Alle zurücklegen"}
blind: {en: "Blind", de: "Blinder"}
the-blind: {en: "the blind", de: "Blinder"}
trick: {en: "Trick", de: "Stich"}
the-trick: {en: "the trick", de: "Stich"}
bury: {en: "Buried", de: "Gedrückt"}
the-bury: {en: "the buried cards", de: "gedrückte Karten"}
own-hand: {en: "your hand", de: "dein Blatt"}
hand: {en: "{who:poss} hand", de: "Blatt von {who}"}
typed-too-long:
  en: "{place}: that is more than {most} characters. Enter only the cards."
  de: "{place}: Das sind mehr als {most} Zeichen. Gib nur die Karten ein."
typed-no-card:
  en: "{place}: “{code}” is not a card. Write cards like EO, HZ, G7 or QC, 10H, 7S, with spaces between them."
  de: "{place}: „{code}“ ist keine Karte. Schreib Karten wie EO, HZ, G7 oder QC, 10H, 7S, mit Leerzeichen dazwischen."
typed-doubt: {en: "{place}: {why}", de: "{place}: {why}"}
typed-not-in-deck:
  en: "{place}: {card} is not in this table’s deck."
  de: "{place}: {card:bare} gehört nicht zu den Karten dieses Tisches."
typed-elsewhere:
  en: "{place}: {card} is already in {other}."
  de: "{place}: {card:bare} ist schon vergeben ({other})."
typed-twice:
  en: "{place}: {card} is entered twice."
  de: "{place}: {card:bare} steht hier zweimal."
typed-too-many:
  en: "{place}: that is {count} cards, and there is room for {most}."
  de: "{place}: Das sind {count} Karten, Platz ist für {most}."
mend-first:
  en: "Some of the cards need correcting first: see the notes under the hands."
  de: "Bei den Karten stimmt noch etwas nicht: Sieh dir die Hinweise unter den Blättern an."

called-is-own:
  en: "{who} cannot call {called}: that card would be {who:poss} own. Choose another game, or other cards."
  de: "{who} {who:kann|kannst} {called:acc} nicht rufen: Die eigene Karte ruft man nicht. Wähl ein anderes Spiel oder andere Karten."
cards-elsewhere:
  en: "For this game {who} {who:needs|need} {cards}, which {cards:is|are} in another hand. Choose another game, or other cards."
  de: "Für dieses Spiel {who:braucht|brauchst} {who} {cards:acc}, doch {cards:die Karte liegt|die Karten liegen} woanders. Wähl ein anderes Spiel oder andere Karten."
call-refused:
  en: "{who} cannot play this game with these cards. The table would say: “{why}”"
  de: "Mit diesen Karten {who:kann|kannst} {who} dieses Spiel nicht spielen. Am Tisch hieße es: „{why}“"
nobody-can-offer:
  en: "These cards allow no such Hochzeit: another player needs exactly one trump, and {who} a card that is not a trump."
  de: "Mit diesen Karten geht diese Hochzeit nicht: Ein anderer Spieler braucht genau einen Trumpf und {who} eine Karte, die kein Trumpf ist."
no-such-hand:
  en: "With the cards that you entered, no hand was found on which {who} may play this game. Choose another game, or leave more cards open."
  de: "Zu deinen Karten fand sich kein Blatt, mit dem {who} dieses Spiel spielen {who:darf|darfst}. Wähl ein anderes Spiel oder lass mehr Karten offen."

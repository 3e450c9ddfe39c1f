# What follows from the tricks so far. The steps themselves are in clue.yaml.

story:
  en: "Everyone has {left} cards left. No guessing: the answer is certain."
  de: "Jeder hat noch {left} Karten. Raten musst du nicht: Die Antwort steht fest."
story-blind:
  en: "Everyone has {left} cards left, and {buried} lie buried. No guessing: the answer is certain."
  de: "Jeder hat noch {left} Karten, {buried} sind gedrückt. Raten musst du nicht: Die Antwort steht fest."
story-open:
  en: "The last trick shown is not over yet. No guessing: the answer is certain."
  de: "Der letzte gezeigte Stich läuft noch. Raten musst du nicht: Die Antwort steht fest."
open-trick: {en: "Trick {number}, so far", de: "Stich {number}, bisher"}
said: {en: "{who}: {call}", de: "{who}: {call}"}
names: {en: "{who}", de: "{who}"}
only: {en: "Only {who}", de: "Nur {who}"}
unseen: {en: "The cards that you have not seen", de: "Die Karten, die du noch nicht gesehen hast"}
all-trumps: {en: "All trumps", de: "Alle Trümpfe"}
step: {en: "{number}. {step}", de: "{number}. {step}"}
holds:
  en: "The unseen cards can still lie in {count:grouped} ways, and the answer holds in every one."
  de: "Die fehlenden Karten können noch auf {count:grouped} Arten verteilt sein, und die Antwort stimmt bei jeder."
one-deal:
  en: "In fact the unseen cards can lie in only one way."
  de: "Die fehlenden Karten können überhaupt nur auf eine Art verteilt sein."

more: {en: "Yes, {cards}. But that is not all.", de: "Ja, {cards}. Aber das ist noch nicht alles."}
some: {en: "There is at least one such card.", de: "Mindestens eine solche Karte gibt es."}
not-there:
  en: "{who} cannot hold {card}. Start from this: {clue}"
  de: "{who} kann {card:acc} nicht haben. Fang hier an: {clue}"
may-be-with:
  en: "That is not certain: {card} could also be with {holders:or}."
  de: "Das ist nicht sicher. {card} könnte auch bei {holders:or,dat} sein."
may-be-buried:
  en: "That is not certain: {card} could also have been buried."
  de: "Das ist nicht sicher. {card} könnte auch gedrückt sein."

who-holds-title: {en: "Where is {card}?", de: "Wo steckt {card}?"}
who-holds-prompt: {en: "Who must hold {card}?", de: "Wer muss {card:acc} haben?"}
who-holds-hint:
  en: "Rule the players out one by one. Who failed to follow a suit, and what does the call tell you?"
  de: "Schließ die Spieler einzeln aus. Wer hat eine Farbe nicht zugegeben, und was verrät die Ansage?"
who-holds-hint-no-call:
  en: "Rule the players out one by one. Who failed to follow a suit?"
  de: "Schließ die Spieler einen nach dem anderen aus. Wer hat eine Farbe nicht zugegeben?"
who-holds-result: {en: "{who} holds {card}.", de: "{who} hat {card:acc}."}

must-hold-title: {en: "A look into {who:poss} hand", de: "{who:dat} in die Karten geschaut"}
must-hold-prompt:
  en: "Pick every card that {who} must hold."
  de: "Wähl alle Karten, die {who} sicher hat."
must-hold-hint:
  en: "Note who failed to follow which suit. Then ask of each card where else it could be."
  de: "Merk dir, wer welche Farbe nicht zugegeben hat. Frag dann bei jeder Karte, wo sie sonst sein könnte."
must-hold-result: {en: "{who} must hold {cards}.", de: "{who} hat sicher {cards:acc}."}

sure-voids-title: {en: "Who is out of {suit}?", de: "Wer ist in {suit} frei?"}
sure-voids-prompt:
  en: "Who certainly has no {suit} left?"
  de: "Wer kann {suit} sicher nicht mehr zugeben?"
sure-voids-hint:
  en: "Who failed to follow {suit}? And is it known where the rest of it must be?"
  de: "Wer hat {suit} nicht zugegeben? Und steht schon fest, wo der Rest davon sein muss?"
still-out:
  en: "In {suit}, you have seen everything but {cards}. So {who} cannot follow {suit}; for nobody else is that certain."
  de: "In {suit} {cards:fehlt|fehlen} nur noch {cards}. {who} {who:kann|kannst|können} {suit} also nicht mehr zugeben; bei den anderen steht das nicht fest."
sure-voids-result: {en: "{who} {who:has|have} no {suit} left.", de: "{who} {who:ist|bist|sind} in {suit} frei."}
may-hold: {en: "{who} may still hold {card}.", de: "{who} kann noch {card:acc} haben."}
another-void:
  en: "Yes, {who}. But it is just as certain of one more player."
  de: "Ja, {who}. Aber bei noch jemandem ist es genauso sicher."

fewest-trumps-title: {en: "{who:poss} trumps", de: "Die Trümpfe von {who:dat}"}
fewest-trumps-prompt:
  en: "How many trumps must {who} still hold, at the least?"
  de: "Wie viele Trümpfe muss {who} mindestens noch haben?"
fewest-trumps-hint:
  en: "Count the other way round: which cards that are not trumps can {who} still have?"
  de: "Zähl andersherum: Welche Karten, die kein Trumpf sind, kann {who} noch haben?"
open-plain:
  en: "Apart from trumps, the only unseen {cards:card|cards} that {who} can have {cards:is|are} {cards}."
  de: "Außer Trümpfen kann {who} von den fehlenden Karten nur {cards:acc} haben."
no-plain:
  en: "Of the unseen cards, that leaves only trumps for {who}."
  de: "Von den fehlenden Karten bleiben für {who:acc} nur Trümpfe."
rest-trumps:
  en: "{who} has {size} cards, so at least {count} of them {count:is a trump|are trumps}."
  de: "{who} hat {size} Karten, also {count:ist|sind} mindestens {count} davon Trumpf."
fewest-trumps-result:
  en: "{who} holds at least {count} {count:trump|trumps}."
  de: "{who} hat mindestens {count} {count:Trumpf|Trümpfe}."
surely-more:
  en: "You can be sure of more. Which other cards are there left for {who} to hold?"
  de: "Es sind sicher mehr. Welche anderen Karten bleiben für {who:acc} überhaupt übrig?"
maybe-fewer:
  en: "It could be fewer. Check which side cards {who} may still have."
  de: "Es können weniger sein. Prüf, welche Farbkarten {who} noch haben kann."
  american:
    en: "It could be fewer. Check which fail cards {who} may still have."
    de: "Es können weniger sein. Prüf, welche Fehlkarten {who} noch haben kann."

trumps-left-title: {en: "What is still out?", de: "Was ist noch draußen?"}
trumps-left-prompt:
  en: "Pick every trump that the others still hold."
  de: "Wähl alle Trümpfe, die die anderen noch haben."
trumps-left-hint:
  en: "Go down the trumps from the top. Strike out each that has fallen, and your own."
  de: "Geh die Trümpfe von oben durch. Streich jeden, der gefallen ist, und deine eigenen."
trumps-left-result: {en: "That leaves the others {cards}.", de: "Den anderen {cards:bleibt|bleiben} {cards}."}

# Questions about the tricks on the felt.

more: {en: "Yes, {cards}. But that is not all.", de: "Ja, {cards}. Aber das ist noch nicht alles."}
some: {en: "There is at least one such card.", de: "Mindestens eine solche Karte hast du."}

taker-prompt: {en: "Who takes this trick?", de: "Wer macht diesen Stich?"}
taker: {en: "{who}: {card:bare}", de: "{who}: {card:bare}"}

winning-prompt:
  en: "Pick every card that you may play and that wins the trick."
  de: "Wähl alle Karten, die du spielen darfst und die den Stich machen."
allowed: {en: "You may play only {cards:or}.", de: "Du darfst nur {cards:or,acc} spielen."}
all-allowed: {en: "You may play any card.", de: "Du darfst jede Karte spielen."}
winners: {en: "{cards} {cards:beats|beat} {best}.", de: "{cards} {cards:kommt|kommen} über {best:acc}."}
no-winner: {en: "That cannot beat {best}.", de: "Damit kommst du nicht über {best:acc}."}

unbeatable-prompt:
  en: "Pick every card that can no longer be beaten if you lead it now."
  de: "Wähl alle Karten, über die niemand mehr kommt, wenn du sie jetzt ausspielst."
unbeatable: {en: "Nothing can beat {cards:or}.", de: "Über {cards:acc} kommt niemand mehr."}
all-beatable: {en: "Each of your cards can still be beaten.", de: "Über jede deiner Karten kann noch jemand kommen."}
beatable:
  en: "{threat} has not been played yet, and would beat {card}."
  de: "{threat} ist noch nicht gefallen und käme über {card:acc}."

out-prompt: {en: "How many trumps do the others still hold?", de: "Wie viele Trümpfe haben die anderen noch?"}
out: {en: "Of the trumps, the others still hold {cards}.", de: "An Trümpfen haben die anderen noch {cards:acc}."}
none-out: {en: "The others have no trump left.", de: "Die anderen haben keinen Trumpf mehr."}
out-sum:
  en: "Of {all} trumps, {fallen} {fallen:has|have} been played, and you hold {own}."
  de: "Von {all} Trümpfen {fallen:ist|sind} {fallen} gefallen, und du hast noch {own}."
out-sum-buried:
  en: "Of {all} trumps, {fallen} {fallen:has|have} been played, you hold {own}, and you buried {buried}."
  de: "Von {all} Trümpfen {fallen:ist|sind} {fallen} gefallen, du hast noch {own} und hast {buried} gedrückt."
out-more:
  en: "They have more. Check which of the cards played are really trumps."
  de: "Es sind mehr. Prüf, welche der gespielten Karten wirklich Trumpf sind."
out-fewer:
  en: "They have fewer. Take off the trumps played, and your own as well."
  de: "Es sind weniger. Zieh die gefallenen Trümpfe ab und deine eigenen auch."

void-prompt: {en: "Who has shown that they have no {suit} left?", de: "Wer hat gezeigt, dass er in {suit} frei ist?"}
void-hint:
  en: "Find the tricks that began with {suit}, and go round clockwise from whoever led."
  de: "Such die Stiche, die mit {suit} begonnen haben, und geh vom Ausspieler aus im Uhrzeigersinn herum."
void-trick: {en: "Look at trick {number}.", de: "Schau dir Stich {number} an."}
void-shown:
  en: "Trick {number} began with {suit}, and {who} played {card} instead of following."
  de: "Stich {number} begann mit {suit}, und {who} hat nicht zugegeben, sondern {card:acc} gespielt."
void-not:
  en: "{who} has not failed to follow {suit} so far. The cards of a trick lie in the order played."
  de: "Bei {who:dat} hat sich bisher nicht gezeigt, dass {suit} fehlt. Die Karten eines Stichs liegen in der gespielten Reihenfolge."

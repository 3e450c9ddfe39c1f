# What the advised card does to the open trick. First, the move

points: {en: "{points} points", de: "{points} Augen"}
no-points: {en: "no points", de: "keine Augen"}
lead:
  en: "Lead {card} ({worth})."
  de: "Spiel {card:acc} aus ({worth})."
lead-top-trump:
  en: "Lead {card}: nobody else has a higher trump."
  de: "Spiel {card:acc} aus: Niemand sonst hat einen höheren Trumpf."
lead-high-trump:
  en: "Lead {card}, which only {tops:or} can beat."
  de: "Spiel {card:acc} aus; darüber {tops:steht|stehen} nur noch {tops}."
lead-top-card:
  en: "Lead {card} ({worth}): nobody else has a higher {suit:adj} card."
  de: "Spiel {card:acc} aus ({worth}): Niemand sonst hat in {suit} eine höhere Karte."
go-over:
  en: "Go over {best} with {card}."
  de: "Übernimm {best:acc} mit {card:dat}."
trump:
  en: "Trump {best} with {card}."
  de: "Stich {best:acc} mit {card:dat}."
overtrump:
  en: "Overtrump {best} with {card}."
  de: "Überstich {best:acc} mit {card:dat}."
smear:
  en: "Smear {card}: put its {worth} into the trick."
  de: "Schmier {card:acc}: Gib {worth} in den Stich."
  american:
    en: "Schmear {card}: put its {worth} into the trick."
    de: "Schmier {card:acc}: Gib {worth} in den Stich."
follow:
  en: "Follow with {card} ({worth})."
  de: "Gib {card:acc} zu ({worth})."
undertrump:
  en: "Give up {card} ({worth}), a trump that is too low for {best}."
  de: "Gib {card:acc} her ({worth}), auch wenn du damit nicht über {best:acc} kommst."
discard:
  en: "Throw off {card} ({worth})."
  de: "Wirf {card:acc} ab ({worth})."

# Who gets the trick

sure:
  en: "The trick is safe for your side."
  de: "Der Stich ist deiner Partei sicher."
unbeatable:
  en: "No opponent can beat it."
  de: "Kein Gegner kommt mehr drüber."
friend-keeps-it:
  en: "{who} is on your side, and the trick is safe."
  de: "{who} gehört zu deiner Partei, und der Stich ist sicher."
reaches: {en: "{score}.", de: "{score}."}
lost:
  en: "The trick stays with the opponents."
  de: "Der Stich bleibt bei den Gegnern."
left:
  en: "That leaves the trick to the opponents."
  de: "Damit überlässt du den Stich den Gegnern."
chance:
  en: "Your side gets this trick {often}."
  de: "Deine Partei macht den Stich {often}."
ducks:
  en: "It cannot win this trick."
  de: "Damit bekommst du diesen Stich nicht."
own-chance:
  en: "You get this trick {often}."
  de: "Du bekommst diesen Stich {often}."
own-trick:
  en: "You take this trick."
  de: "Du bekommst diesen Stich."
instead:
  en: "After {card}, your side gets this trick {often}."
  de: "Nach {card:dat} macht deine Partei den Stich {often}."
lost-instead:
  en: "After {card}, the opponents get this trick {risk}."
  de: "Nach {card:dat} geht der Stich {risk} an die Gegner."
can-take-it:
  en: "{who} has {top} and can take the trick."
  de: "{who} hat {top:acc} und kann sich den Stich holen."
only-if-spared:
  en: "{who} has {top}; your side gets the trick only if {who} holds it back, {often}."
  de: "{who} hat {top:acc}; deine Partei macht den Stich nur, wenn {who} {top:pron,acc} zurückhält, und das passiert {often}."
may-be-beaten:
  en: "It can still be beaten; your side gets the trick {often}."
  de: "Es kann noch jemand drüber; deine Partei macht den Stich {often}."
friend-may-be-beaten:
  en: "{who} is on your side but can still be beaten; your side gets the trick {often}."
  de: "{who} gehört zu dir, doch es kann noch jemand drüber; deine Partei macht den Stich {often}."
foe-holds:
  en: "{who}, an opponent, holds the trick; your side still gets it {often}."
  de: "{who} spielt gegen dich und hat den Stich; deine Partei übernimmt ihn {often}."
may-go-over:
  en: "{who:or} can still go over; your side gets the trick {often}."
  de: "{who:or} kann noch drüber; deine Partei macht den Stich {often}."
all-but-lost:
  en: "The opponents get this trick {risk}."
  de: "Der Stich geht {risk} an die Gegner."
will-be-beaten:
  en: "{who:or} can still go over, and the opponents get this trick {risk}."
  de: "{who:or} kann noch drüber, und der Stich geht {risk} an die Gegner."

# Sides that are not certain

side-unknown:
  en: "{who} holds the trick, and you do not know yet whether {who} is with you."
  de: "{who} hat den Stich, und du weißt noch nicht, ob {who} mit dir spielt."
probably-friend:
  en: "{who} is probably with you."
  de: "{who} spielt wahrscheinlich mit dir."
probably-foe:
  en: "{who} is probably against you."
  de: "{who} spielt wahrscheinlich gegen dich."
sides-unknown:
  en: "You do not know yet which side {who} {who:is|are} on."
  de: "Zu welcher Partei {who} {who:gehört|gehört|gehören}, weißt du noch nicht."

# No hint gives these, but saved games hold them.

sure-with:
  en: "No opponent can beat it. {score}."
  de: "Kein Gegner kommt mehr drüber. {score}."
friend-is-sure:
  en: "{who} is on your side, and the trick is safe. {score}."
  de: "{who} gehört zu deiner Partei, und der Stich ist sicher. {score}."
still-open:
  en: "With {who} still to play, your side gets the trick {often}."
  de: "Nach dir {who:kommt|kommt|kommen} noch {who}; deine Partei macht den Stich {often}."

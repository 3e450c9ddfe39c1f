# The panel of what a seat can know.

trumps:
  en: "The others still hold {count} {count:trump|trumps}. You hold {own}."
  de: "Die anderen haben noch {count} {count:Trumpf|Trümpfe}. Du hast {own}."
trumps-at-most:
  en: "The others hold up to {count} {count:trump|trumps}; fewer if one lies face down. You hold {own}."
  de: "Die anderen haben bis zu {count} {count:Trumpf|Trümpfe}; weniger, falls einer verdeckt liegt. Du hast {own}."
blitz:
  en: "{who} showed {queens} in the blitz, so nobody else has {queens:it|them}."
  de: "{who} hat beim Blitz {queens:acc} gezeigt; bei den anderen brauchst du {queens:diese Karte|diese Karten} nicht zu suchen."
no-trumps:
  en: "Nobody else has a trump left."
  de: "Niemand sonst hat noch einen Trumpf."

points:
  en: "Your side has {ours} points, and wins with {target}. The other side has {theirs}."
  de: "Deine Partei hat {ours} Augen und gewinnt mit {target}. Die andere Partei hat {theirs}."
points-at-least:
  en: "Your side has at least {ours} points, and wins with {target}. The other side has at least {theirs}."
  de: "Deine Partei hat mindestens {ours} Augen und gewinnt mit {target}. Die andere Partei hat mindestens {theirs}."
points-undecided:
  en: "Not counted yet, as their side is not certain: {each}."
  de: "Noch nicht mitgezählt, weil die Partei offen ist: {each}."
points-each:
  en: "Points so far: {each}."
  de: "Augen bisher: {each}."
seat-points: {en: "{who} with {points}", de: "{who} mit {points}"}

suits-gone:
  en: "Nobody else has any {suits:or} left."
  de: "In {suits} hat niemand sonst mehr eine Karte."
muss:
  en: "The Muss shows that {who} holds {cards}."
  de: "Das Muss-Spiel verrät: {who} hat {cards:acc}."
void:
  en: "{who} has no {suits:or}."
  de: "{who} ist in {suits} frei."

you-are-partner:
  en: "You are {who:poss} partner, since you were dealt {card}."
  de: "Du spielst mit {who:dat} zusammen, denn du hast {card:acc} bekommen."
partner-played:
  en: "{who} is the partner, having played {card}."
  de: "{who} ist der Partner und hat {card:acc} schon gespielt."
partner-said:
  en: "{who} is the partner: no opponent could have said “{call}”."
  de: "{who} ist der Partner: Ein Gegner hätte nicht „{call}“ sagen können."
partner-ran:
  en: "{who} is the partner, having run away: the suit was led, and {card} did not fall."
  de: "{who} ist der Partner und davongelaufen: Die Farbe war angespielt, und {card} ist nicht gefallen."
open-partner:
  en: "{who} offered the Hochzeit and {who:plays|play} with {declarer}."
  de: "{who} {who:hat|hast} die Hochzeit angeboten und {who:spielt|spielst} mit {declarer:dat}."
got-from-you:
  en: "{who} still holds {card}, which came from you."
  de: "{who} hat noch {card:acc} von dir."
partner-left:
  en: "{who} is the partner: nobody else can still hold {card}."
  de: "{who} ist der Partner: Niemand sonst kann {card:acc} noch haben."
no-partner:
  en: "{who} {who:has|have} no partner."
  de: "{who} {who:hat|hast} keinen Partner."
partner-open:
  en: "The partner is whoever holds {card}: {who:or}."
  de: "Partner ist, wer {card:acc} hat: {who:or}."
partner-open-or-none:
  en: "The partner is whoever holds {card}: {who:or}. There may also be none."
  de: "Partner ist, wer {card:acc} hat: {who:or}. Vielleicht gibt es auch keinen."
not-partner:
  en: "{who} said “{call}”, and so cannot be the partner."
  de: "{who} {who:hat|haben} „{call}“ gesagt und {who:scheidet|scheiden} damit aus."
likely-partner:
  en: "Probably it is {who} ({often}). {evidence}"
  de: "Wahrscheinlich ist es {who} ({often}). {evidence}"
probable-partner:
  en: "Probably it is {who}. {evidence}"
  de: "Wahrscheinlich ist es {who}. {evidence}"
signs: {en: "The signs: {signs}.", de: "Dafür spricht: {signs}."}
by-the-play:
  en: "That fits best with the bids and the cards played so far."
  de: "Das passt am besten zu den Ansagen und den bisher gespielten Karten."
led-trump:
  en: "{who} led trump (as partners do)"
  de: "{who} hat wie ein Partner Trumpf angespielt"
led-side-suit:
  en: "{who} led a plain suit (as opponents do)"
  de: "{who} hat wie ein Gegner Farbe angespielt"
smeared:
  en: "{who} put {card} on {declarer:poss} trick"
  de: "{who} hat {declarer:dat} {card:acc} in den Stich gegeben"

rule-with-suit:
  en: "In {game:a}, all {ranks:pl} are trumps, and so is every {suit:adj} card."
  de: "Im {game} sind alle {ranks:pl} Trumpf, dazu jede weitere {suit}-Karte."
  american:
    en: "All {ranks:pl} are trumps, and so is every {suit:adj} card."
    de: "Trumpf sind alle {ranks:pl}, dazu jede weitere {suit}-Karte."
rule-ranks-only: {en: "In {game:a}, only the four {ranks:pl} are trumps.", de: "Im {game} sind nur die vier {ranks:pl} Trumpf."}
rule-no-trumps: {en: "{game:a} has no trumps.", de: "Im {game} gibt es keinen Trumpf."}
is-plain:
  en: "{card} is no trump in this game, just a plain {suit:adj} card."
  de: "{card} ist in diesem Spiel kein Trumpf, sondern einfach {suit}."
  american:
    en: "{card} is no trump: {suit} is a fail suit."
    de: "{card} ist kein Trumpf: {suit} ist eine Fehlfarbe."
is-trump-by-rank: {en: "{card} is a trump, like all {rank:pl}.", de: "{card} ist Trumpf, wie alle {rank:pl}."}
is-trump-by-suit: {en: "{card} is a trump, like every {suit:adj} card.", de: "{card} ist Trumpf, wie jede {suit}-Karte."}

beats-as-trump: {en: "{high} is a trump, and {low} is not.", de: "{high} ist Trumpf, {low} nicht."}
beats-off-suit: {en: "{low} is of another suit, so it cannot beat {high}.", de: "{low} hat eine andere Farbe und kommt deshalb nicht über {high:acc}."}
beats-by-suit:
  en: "{high} beats {low}: the {top:pl} rank {eichel}, {gras}, {herz}, {schellen}."
  de: "{high} sticht {low:acc}: Bei den {top:pl,dat} gilt die Reihenfolge {eichel}, {gras}, {herz}, {schellen}."
beats-by-rank:
  en: "{high} beats {low}: all {top:pl} rank above all {under:pl}."
  de: "{high} sticht {low:acc}: Alle {top:pl} stehen über allen {under:pl,dat}."
beats-trump-suit:
  en: "{high} beats {low}: all {top:pl} rank above the rest of {suit}."
  de: "{high} sticht {low:acc}: Alle {top:pl} stehen über dem restlichen {suit}."
beats-in-suit:
  en: "{high} beats {low}: from the top, the suit runs {ladder}."
  de: "{high} steht über {low:dat}: In der Farbe gilt von oben {ladder}."
beats-as-called-ten:
  en: "{high} was called, and so it beats {low}."
  de: "{high} ist gerufen und steht deshalb über {low:dat}."
ladder-called-ten:
  en: "The ten was called, so in {suit} the order is {ladder}."
  de: "Die Zehn ist gerufen, deshalb gilt in {suit} von oben: {ladder}."
ladder-plain: {en: "From the top, a suit runs {ladder}.", de: "In einer Farbe gilt von oben: {ladder}."}
ladder-ranks:
  en: "The {ranks:pl} are the only trumps. They rank {eichel}, {gras}, {herz}, {schellen}."
  de: "Nur die {ranks:pl} sind Trumpf, in der Reihenfolge {eichel}, {gras}, {herz}, {schellen}."
ladder-trumps:
  en: "The {ranks:pl} come first; among equals it goes {eichel}, {gras}, {herz}, {schellen}. Then {suit}: {ladder}."
  de: "Zuerst kommen die {ranks:pl}, jeweils in der Reihenfolge {eichel}, {gras}, {herz}, {schellen}. Dann {suit}: {ladder}."

trumps-prompt: {en: "Pick out all the trumps.", de: "Such alle Trümpfe heraus."}
trumps-here: {en: "The {cards:only trump here is|trumps here are} {cards}.", de: "Trumpf {cards:ist hier nur|sind hier} {cards}."}
no-trumps-here: {en: "None of these cards is one.", de: "Keine dieser Karten gehört dazu."}
hint-count: {en: "You are looking for {count} {count:card|cards}.", de: "Du suchst {count} {count:Karte|Karten}."}
more-trumps:
  en: "Yes, {cards} {cards:is a trump|are trumps}. But there {count:is|are} {count} more."
  de: "Ja, {cards} {cards:ist|sind} Trumpf. Es {count:fehlt|fehlen} aber noch {count}."
some-trumps: {en: "There is at least one trump among these cards.", de: "Mindestens ein Trumpf ist dabei."}

highest-prompt: {en: "Which is the highest trump here?", de: "Welcher Trumpf ist hier der höchste?"}
only-trump: {en: "{card} is the only trump here.", de: "{card} ist hier der einzige Trumpf."}
highest: {en: "No trump here is higher than {card}.", de: "Kein Trumpf hier ist höher als {card}."}
higher-trumps:
  en: "{card} is a trump, but {count:one|several} of the others {count:is|are} higher."
  de: "{card} ist Trumpf, aber {count:eine andere Karte ist|mehrere andere Karten sind} höher."

order-prompt: {en: "Tap the cards in order, the highest first.", de: "Tipp die Karten der Reihe nach an, die höchste zuerst."}
in-order: {en: "From the top: {cards:bare}.", de: "Von oben: {cards:bare}."}
hint-first: {en: "Start with {card}.", de: "Fang mit {card:dat} an."}
swapped: {en: "You put {low} before {high}. {why}", de: "Du hast {low:acc} vor {high:acc} gesetzt. {why}"}

trick-prompt: {en: "Which card takes the trick?", de: "Welche Karte macht den Stich?"}
trick-label: {en: "{first} was led", de: "{first} wurde ausgespielt"}
wins-highest-trump: {en: "{card} takes the trick as its highest trump.", de: "{card} macht den Stich als höchster Trumpf."}
wins-only-trump: {en: "{card} takes the trick: it is the only trump in it.", de: "{card} macht den Stich. {card:pron} ist der einzige Trumpf darin."}
wins-highest-of-suit:
  en: "There is no trump, so the highest card of the suit led wins: {card}."
  de: "Es liegt kein Trumpf, also gewinnt die höchste Karte der ausgespielten Farbe: {card}."
wins-unfollowed:
  en: "{card} takes the trick: nobody else played {led}, and nobody trumped."
  de: "{card} macht den Stich: Sonst hat niemand {led} gespielt, und niemand hat gestochen."
under:
  en: "{under} is the under card: it counts only as {suit}, and never wins. Its points go to the winner."
  de: "{under} ist die verdeckte Karte: Sie zählt nur als {suit} und macht nie den Stich. Ihre Augen bekommt, wer ihn macht."
hint-trick: {en: "Look for trumps first. {rule}", de: "Schau zuerst nach Trümpfen. {rule}"}
hint-no-trump: {en: "There is no trump here, so only {led} can win.", de: "Hier liegt kein Trumpf, also kann nur {led} gewinnen."}
beaten-in-group: {en: "{card} is beaten: there is a higher {group:adj} card in the trick.", de: "{card} reicht nicht: Im Stich liegt eine höhere {group}-Karte."}
beaten-by-trump: {en: "{card} is no trump, and there is a trump in this trick.", de: "{card} ist kein Trumpf, und in diesem Stich liegt einer."}
off-suit:
  en: "{card} is neither a trump nor of the suit led, so it cannot win."
  de: "{card} ist weder Trumpf noch von der ausgespielten Farbe und kann deshalb nicht gewinnen."

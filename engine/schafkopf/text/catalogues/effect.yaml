# What {card} does in the open trick, and what it risks. All of it is certain to its player.

joined: {en: "{first} {second}", de: "{first} {second}"}

# A lead

lone-trump:
  en: "{card} is a trump, and the other side has none left."
  de: "{card} ist Trumpf, und die andere Partei hat keinen mehr."
top-trump:
  en: "No opponent can beat {card}, and whoever has a trump must play one."
  de: "Über {card:acc} kommt kein Gegner, und wer Trumpf hat, muss zugeben."
trump-below:
  en: "{card} asks for trumps, but may lose to {higher:or}."
  de: "{card} fordert Trumpf, aber mit {higher:or,dat} käme ein Gegner drüber."
low-trump:
  en: "{card} asks for trumps, but {count} that you have not seen are higher."
  de: "{card} fordert Trumpf, aber {count} höhere hast du noch nicht gesehen."
seeks:
  en: "{card} forces {called} out."
  de: "Auf {card:acc} muss {called} fallen."
to-partner:
  en: "{card} goes to your partner, who has to play {called}."
  de: "{card} geht an deinen Partner, der {called:acc} zugeben muss."
last-of-suit:
  en: "Nobody else has {suit} left, so only a trump can beat {card}."
  de: "{suit} hat sonst niemand mehr, über {card:acc} kommt also nur ein Trumpf."
below:
  en: "{card} is not the highest of its suit: you have not seen {top} yet."
  de: "{card} ist nicht die höchste Karte der Farbe, denn {top} ist noch nicht gefallen."
top-of-suit:
  en: "Nobody else has a higher {suit:adj} card than {card}."
  de: "Niemand sonst hat eine höhere {suit}-Karte als {card:acc}."
may-trump:
  en: "{who} cannot follow suit, and may still have a trump."
  de: "{who} {who:kann|kannst|können} nicht zugeben und {who:hat|hast|haben} vielleicht noch Trumpf."
may-be-trumped:
  en: "An opponent who is out of {suit} may trump."
  de: "Ist ein Gegner in {suit} frei, sticht er vielleicht."
cannot-be-trumped:
  en: "No opponent can take this trick."
  de: "Kein Gegner kann diesen Stich machen."
friend-may-trump:
  en: "On your side, {who} {who:is|are|are} out of {suit}, and may be able to trump."
  de: "In deiner Partei {who:ist|bist|sind} {who} in {suit} frei und {who:kann|kannst|können} vielleicht stechen."

# Going over

goes-over: {en: "{card} goes over {best}", de: "{card} kommt über {best:acc}"}
trumps: {en: "{card} trumps {best}", de: "{card} sticht {best:acc}"}
over-a-friend:
  en: "{card} goes over {who:poss} {best:bare}, on your own side,"
  de: "{card} geht über {best:acc} von {who:dat} aus deiner eigenen Partei"
trumps-a-friend:
  en: "{card} trumps {who:poss} {best:bare}, on your own side,"
  de: "{card} sticht {best:acc} von {who:dat} aus deiner eigenen Partei"
takes:
  en: "{over} and takes the trick, with {points} {points:point|points}. You then lead."
  de: "{over} und macht den Stich, mit {points} {points:Auge|Augen}. Danach spielst du aus."
secures:
  en: "{over} and makes sure of the trick: no opponent can beat it."
  de: "{over} und sichert den Stich: Kein Gegner kommt mehr drüber."
open-to:
  en: "{over} for now. {who:or} may still beat it, with {higher:or}."
  de: "{over}. {who:or} kommt aber vielleicht noch mit {higher:or,dat} drüber."
still-open:
  en: "{over} for now. {who:or} may still beat it."
  de: "{over}. {who:or} kommt aber vielleicht noch drüber."

# Staying under

adds: {en: "adds {points} points", de: "gibt {points} Augen dazu"}
adds-nothing: {en: "adds no points", de: "gibt keine Augen dazu"}
leaves-to-friend:
  en: "{card} leaves the trick to {who}, who is on your side, and {added}."
  de: "{card} lässt den Stich bei {who:dat}, also in deiner Partei, und {added}."
leaves-to-foe:
  en: "{card} leaves the trick to {who}, who is against you, and {added}."
  de: "{card} lässt den Stich bei {who:dat}, also bei der anderen Partei, und {added}."
leaves-to-stranger:
  en: "{card} leaves the trick to {who}, and {added}. It is not yet certain which side {who} is on."
  de: "{card} lässt den Stich bei {who:dat} und {added}. Zu wem {who} gehört, steht noch nicht fest."
friend-behind:
  en: "On your side, {who:or} may still beat {best}."
  de: "Aus deiner Partei kommt {who:or} vielleicht noch über {best:acc}."
rival-behind:
  en: "{who:or} may still beat {best}."
  de: "{who:or} kommt vielleicht noch über {best:acc}."
stays-ours: {en: "No opponent can take it away.", de: "Kein Gegner kann ihn noch wegnehmen."}
stays-theirs:
  en: "Nobody else on your side can take it."
  de: "Sonst kann ihn niemand aus deiner Partei holen."

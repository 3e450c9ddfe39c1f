# Decisions that the coach has graded. First, what all of them share

joined: {en: "{first} {second}", de: "{first} {second}"}
fact: {en: "{fact}.", de: "{fact}."}
wins-less:
  en: "Your choice wins about {win} {win:game|games} in 100, the best one {best}."
  de: "Deine Wahl gewinnt etwa {win} von 100 Spielen, die beste {best}."
pays-less:
  en: "On average, another choice pays clearly better."
  de: "Im Schnitt bringt eine andere Wahl deutlich mehr."
coachs-move:
  en: "The coach’s choice: “{move}”. It does best over the many ways in which the unseen cards can lie."
  de: "Die Wahl des Trainers: „{move}“. Das bringt am meisten, über die vielen möglichen Verteilungen gerechnet."
as-good:
  en: "“{move}” is just as good as the coach’s choice."
  de: "„{move}“ ist genauso gut wie die Wahl des Trainers."
playable:
  en: "“{move}” is playable, though the coach leans another way."
  de: "„{move}“ ist spielbar, auch wenn der Trainer anders wählt."

# A card

lead-prompt: {en: "Which card do you lead?", de: "Welche Karte spielst du aus?"}
card-prompt: {en: "Which card do you play?", de: "Welche Karte spielst du?"}
think-lead-declaring:
  en: "Can an opponent still trump your side cards? And which of your cards can nobody beat?"
  de: "Kann ein Gegner deine Farbkarten noch stechen? Und über welche deiner Karten kommt niemand mehr?"
  american:
    en: "Can an opponent still trump your fail cards? And which of your cards can nobody beat?"
    de: "Kann ein Gegner deine Fehlkarten noch stechen? Und über welche deiner Karten kommt niemand mehr?"
think-lead-defending:
  en: "Where does the declarer sit in this trick, and which suit might a friend of yours trump?"
  de: "Wo sitzt der Spielmacher in diesem Stich, und welche Farbe könnte jemand aus deiner Partei stechen?"
  american:
    en: "Where does the picker sit in this trick, and which suit might a friend of yours trump?"
    de: "Wo sitzt der Picker in diesem Stich, und welche Farbe könnte jemand aus deiner Partei stechen?"
think-follow:
  en: "Whose trick is it now, and can anyone still take it away?"
  de: "Wem gehört der Stich gerade, und kann ihn noch jemand wegnehmen?"
unseen:
  en: "The {cards:trump|trumps} still out: {cards:bare}."
  de: "An Trumpf {cards:ist|sind} noch draußen: {cards:bare}."
  american:
    en: "{cards:A trump|Trumps} that you have not seen yet: {cards:bare}."
    de: "{cards:Diesen Trumpf|Diese Trümpfe} hast du noch nicht gesehen: {cards:bare}."
none-unseen: {en: "The others have no trump left.", de: "Die anderen haben keinen Trumpf mehr."}
not-seen: {en: "Cards not yet seen", de: "Noch nicht gesehene Karten"}
between: {en: "Choose between {cards}.", de: "Entscheide dich zwischen {cards:dat}."}

# Play or pass

think-sauspiel:
  en: "For a Sauspiel you want five trumps with a high {ober}, and a suit that you lack, or {ace:a}. Four will do only if they are high."
  de: "Ein Sauspiel braucht fünf Trümpfe mit {ober:a,dat} (je höher, desto besser), dazu eine Farbe, die dir ganz fehlt, oder {ace:a,acc}. Vier reichen nur, wenn sie hoch sind."
think-second:
  en: "Somebody has spoken before you, so a Sauspiel is no longer open to you. Could you win alone?"
  de: "Vor dir hat sich schon jemand gemeldet, ein Sauspiel geht für dich also nicht mehr. Könntest du allein gewinnen?"
think-solo:
  en: "For a Solo you want six trumps or more, best with two high {ober:pl}, and hardly a side card that can be beaten."
  de: "Ein Solo braucht mindestens sechs Trümpfe, am besten mit zwei hohen {ober:pl,dat}, dazu kaum eine Farbkarte, über der noch eine höhere steht."
think-wenz:
  en: "For a Wenz you want two {unter:pl} or more, the higher the better, {ace:pl} and a long suit."
  de: "Ein Wenz braucht mindestens zwei möglichst hohe {unter:pl}, dazu {ace:pl} und eine lange Farbe."
think-pick:
  en: "Count your trumps, then your {ober:pl}. Four trumps with {ober:a} are usually enough."
  de: "Zähl deine Trümpfe, dann deine {ober:pl}. Vier Trümpfe mit {ober:a,dat} reichen meistens."
think-game:
  en: "For each game, count your trumps and the side cards that can be beaten."
  de: "Zähl für jedes Spiel deine Trümpfe und die Farbkarten, über denen noch eine höhere steht."
too-timid:
  en: "Too timid. {hand}. You would win your game about {win} {win:time|times} in 100."
  de: "Zu vorsichtig. {hand}. Du würdest etwa {win} von 100 solchen Spielen gewinnen."
too-bold:
  en: "Too bold. {hand}. You would win your game about {win} {win:time|times} in 100, and that does not pay."
  de: "Zu mutig. {hand}. Du würdest etwa {win} von 100 solchen Spielen gewinnen; das lohnt sich nicht."
blitz-missed:
  en: "Picking is right, but a blitz earns more. {hand}. You win about {win} {win:time|times} in 100."
  de: "Aufnehmen ist richtig, aber ein Blitz bringt mehr. {hand}. Du gewinnst etwa {win} von 100 solchen Spielen."
blitz-too-bold:
  en: "Pick without a blitz. {hand}. You win about {win} {win:time|times} in 100, too seldom for double stakes."
  de: "Nimm ohne Blitz auf. {hand}. Du gewinnst etwa {win} von 100 solchen Spielen, zu selten für den doppelten Einsatz."
own-chance:
  en: "If you play, you win about {win} {win:time|times} in 100."
  de: "Wenn du spielst, gewinnst du etwa {win} von 100 Spielen."

# The call and the game

call-prompt: {en: "Which card do you call?", de: "Welche Karte rufst du?"}
think-call:
  en: "The opponents will lead the called suit and hope to trump it. In which suit are they likeliest to have to follow?"
  de: "Die Gegner werden die gerufene Farbe anspielen und hoffen, sie zu stechen. In welcher Farbe müssen sie am ehesten zugeben?"
think-call-more:
  en: "The fewer cards of a suit you hold, the more are left for the opponents."
  de: "Je weniger Karten einer Farbe du hast, desto mehr bleiben für die Gegner."
call-leaves:
  en: "You hold {cards}. Besides {called}, that leaves the others {out} {out:card|cards} of the suit to follow with."
  de: "Du hast {cards:acc}. Außer {called:dat} {out:bleibt|bleiben} den anderen {out} {out:Karte|Karten} der Farbe zum Zugeben."
call-without:
  en: "Another call suits your hand better than {called}."
  de: "Ein anderer Ruf passt besser zu deinem Blatt als {called}."
too-modest:
  en: "Too modest. These cards can win alone, and a single game pays far more than a Sauspiel."
  de: "Zu bescheiden. Dieses Blatt kann allein gewinnen, und ein Alleinspiel bringt weit mehr als ein Sauspiel."
in-game:
  en: "In {game:a} you would have {trumps}, and {losers} side {losers:card|cards} that a higher one of the suit can beat."
  de: "In {game:a,dat} hättest du {trumps} und {losers} {losers:Farbkarte|Farbkarten}, über {losers:der|denen} noch eine höhere steht."

# The bury

bury: {en: "Bury", de: "Drücken"}
gives-an-ace:
  en: "{card} could win you a trick once the trumps are drawn."
  de: "Mit {card:dat} könntest du einen Stich machen, wenn die Trümpfe gezogen sind."
gives-part-of-a-suit:
  en: "Without {card} you still hold {left}, so you cannot trump {suit}."
  de: "Ohne {card:acc} hast du noch {left:acc} und kannst {suit} nicht stechen."
gives-another-card:
  en: "You can spare another card better than {card}."
  de: "Eine andere Karte kannst du eher entbehren als {card:acc}."

# Kontra

think-kontra:
  en: "Doubling pays if your side wins more often than not. Count the tricks that your own trumps will take."
  de: "Verdoppeln lohnt sich, wenn deine Partei öfter gewinnt als verliert. Zähl die Stiche, die deine eigenen Trümpfe machen."
doubling-pays:
  en: "Your side wins this about {win} {win:time|times} in 100, so keeping quiet gives money away."
  de: "Deine Partei gewinnt etwa {win} von 100 solchen Spielen. Wer da schweigt, verschenkt Geld."
doubling-costs:
  en: "Your side wins this only about {win} {win:time|times} in 100. On average, doubling costs you."
  de: "Deine Partei gewinnt nur etwa {win} von 100 solchen Spielen. Im Schnitt zahlst du beim Verdoppeln drauf."
side-chance:
  en: "Your side wins about {win} {win:time|times} in 100, given that the declarer chose this game and so has a hand for it."
  de: "Deine Partei gewinnt etwa {win} von 100 Spielen. Dabei ist eingerechnet, dass der Spielmacher für seine Ansage auch das Blatt hat."
  american:
    en: "Your side wins about {win} {win:time|times} in 100, given that the picker chose to pick and so has a hand for it."
    de: "Deine Partei gewinnt etwa {win} von 100 Spielen. Dabei ist eingerechnet, dass der Picker nicht ohne Grund aufgenommen hat."

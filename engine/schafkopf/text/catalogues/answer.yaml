# The answers of `import schafkopf`, which are also those of a study's cells.

may-play:
  en: "{who} may play {cards:or}."
  de: "{who} {who:darf|darfst} {cards:or,acc} spielen."
may-play-any:
  en: "{who} may play any card."
  de: "{who} {who:darf|darfst} jede Karte spielen."

only-trump:
  en: "{card} is the only trump in the trick, and a trump beats every other card."
  de: "{card} ist der einzige Trumpf im Stich, und ein Trumpf sticht jede andere Karte."
highest-trump:
  en: "{card} is the highest trump in the trick."
  de: "{card} ist der höchste Trumpf im Stich."
highest-of-suit:
  en: "No trump lies in the trick, so only the suit led counts: {suit}. Its highest card here is {card}."
  de: "Im Stich liegt kein Trumpf, also zählt nur die angespielte Farbe: {suit}. Ihre höchste Karte hier ist {card}."

bid: {en: "The coach says: {move}", de: "Der Trainer rät: {move}"}
bids-rest:
  en: "Also allowed, but lost at least three times in four: {games}."
  de: "Auch erlaubt, aber in mindestens drei von vier Fällen verloren: {games}."
call-own:
  en: "You cannot call {called}: you hold it yourself."
  de: "{called:acc} kannst du nicht rufen: Du hast {called:pron,acc} selbst."
call-no-suit:
  en: "You cannot call {called}: apart from trumps, you have no {suit:adj} card."
  de: "{called:acc} kannst du nicht rufen: Außer Trümpfen hast du keine {suit:adj}-Karte."
bids-note-first:
  en: "The figures are how often you win and what you get on average, if you get the game."
  de: "Die Zahlen sagen, wie oft du gewinnst und was du im Schnitt bekommst, wenn du das Spiel hast."
bids-note:
  en: "The figures are how often you win and what you get on average, if all before you have passed and you get the game."
  de: "Die Zahlen sagen, wie oft du gewinnst und was du im Schnitt bekommst, wenn vor dir alle gepasst haben und du das Spiel hast."

runners-with: {en: "With {count} runners", de: "Mit {count} Laufenden"}
runners-without: {en: "Without {count} runners", de: "Ohne {count} Laufende"}
runners-none: {en: "No runners are paid", de: "Es werden keine Laufenden bezahlt"}
top-trumps:
  en: "The top trumps. The bright ones belong to the declaring side"
  de: "Die höchsten Trümpfe. Die hellen gehören der Spielerpartei"
runners-add:
  en: "Each adds {bonus} to the price, whoever wins: {total} in all."
  de: "Jeder erhöht den Preis um {bonus}, egal wer gewinnt: zusammen {total}."
runners-short:
  en: "Counted from the top trump, one side has only {count} in a row. Runners start at {least}."
  de: "Vom höchsten Trumpf abwärts hat eine Partei nur {count} in Folge. Laufende zählen ab {least}."
partner-unknown:
  en: "The partner’s top trumps count too, but only the cards given here are included."
  de: "Die hohen Trümpfe des Partners zählen mit. Hier sind nur die angegebenen Karten gezählt."
supposed: {en: "Suppose that {result}", de: "Angenommen, {result}"}
partner: {en: "the partner", de: "der Partner"}
defender:
  en: "Defender"
  de: "Gegenspieler"
  american: {en: "Opponent", de: "Gegner"}

values:
  en: "What each move is worth to {who:acc}"
  de: "Was jeder Zug für {who:acc} wert ist"
wins: {en: "Wins", de: "Siege"}
pays: {en: "Average", de: "Schnitt"}
grade: {en: "Grade", de: "Note"}
more-moves:
  en: "{count} more {count:move pays|moves pay} less."
  de: "{count} {count:weiterer Zug bringt|weitere Züge bringen} weniger."
values-note:
  en: "These are averages over many deals that fit what {who} {who:knows|know}. The star marks the coach’s move."
  de: "Das sind Durchschnitte über viele Verteilungen, die zu dem passen, was {who} {who:weiß|weißt}. Der Stern zeigt den Zug des Trainers."

solved-points:
  en: "{who} {who:is|are} to play. With open cards and best play, {side} {side:ends|end} with this many points:"
  de: "{who} {who:ist|bist} dran. Spielen alle perfekt und mit offenen Karten, {side:hat|hast|haben|habt} {side} am Ende so viele Augen:"
solved-tricks:
  en: "{who} {who:is|are} to play. With open cards and best play, {side} {side:takes|take} this many tricks:"
  de: "{who} {who:ist|bist} dran. Spielen alle perfekt und mit offenen Karten, {side:macht|machst} {side} so viele Stiche:"
points: {en: "Points", de: "Augen"}
tricks: {en: "Tricks", de: "Stiche"}
best-line: {en: "The best line", de: "Der beste Ablauf"}

review: {en: "{who:poss} decisions", de: "So {who:hat|hast} {who} entschieden"}

simulated:
  en: "{game}: {who} {who:wins|win} {wins:grouped} of {deals:grouped} deals ({share})."
  de: "{game}: {who} {who:gewinnt|gewinnst} {wins:grouped} von {deals:grouped} Spielen ({share})."
simulated-pick:
  en: "As the picker, {who} {who:wins|win} {wins:grouped} of {deals:grouped} deals ({share})."
  de: "Als Picker {who:gewinnt|gewinnst} {who} {wins:grouped} von {deals:grouped} Spielen ({share})."
won: {en: "Won", de: "Gewonnen"}
colours: {en: "green: won, red: lost", de: "grün: gewonnen, rot: verloren"}
axis-side:
  en: "Deals by the points of {who:poss} side"
  de: "Spiele nach den Augen, die {who} mit {who:der eigenen|deiner} Partei {who:holt|holst}"
axis-own:
  en: "Deals by {who:poss} points"
  de: "Spiele nach den Augen, die {who} {who:holt|holst}"
simulated-note:
  en: "On average {who} {who:gets|get} {mean} a deal. The unseen cards were dealt anew each time, and all played as people usually do."
  de: "Im Schnitt {who:bekommt|bekommst} {who} {mean} pro Spiel. Die verdeckten Karten wurden jedes Mal neu verteilt, und alle haben gespielt, wie Menschen es meist tun."

holders:
  en: "Who probably holds what, as far as {who} can tell"
  de: "Wer wohl was hat, soweit {who} es wissen {who:kann|kannst}"
is-partner: {en: "Is the partner", de: "Ist Partner"}
void: {en: "Out of {suit}", de: "Ohne {suit}"}
holders-note:
  en: "These are estimates. They weigh the bids and every card played so far."
  de: "Das sind Schätzungen. Sie berücksichtigen die Ansagen und jede bisher gespielte Karte."
  american:
    en: "These are estimates. They weigh who passed or picked, and every card played so far."
    de: "Das sind Schätzungen. Sie berücksichtigen, wer gepasst oder aufgenommen hat, und jede bisher gespielte Karte."

odds-trumps:
  en: "You lack {count} {count:trump|trumps}. How many does the player on your left have?"
  de: "Dir {count:fehlt|fehlen} {count} {count:Trumpf|Trümpfe}. Wie viele hat der Spieler links von dir?"
odds-blind: {en: "How many lie in the blind?", de: "Wie viele liegen im Blinden?"}
odds-follow:
  en: "How often was every other player dealt a card of your suit?"
  de: "Wie oft hat jeder der anderen eine Karte deiner Farbe bekommen?"
trumps: {en: "{count} {count:trump|trumps}", de: "{count} {count:Trumpf|Trümpfe}"}
odds-note:
  en: "These are exact chances for a well-shuffled deck, and the same for every other player. They leave out what the players have said and played."
  de: "Das sind exakte Wahrscheinlichkeiten bei gut gemischten Karten, für jeden der anderen dieselben. Was gesagt und gespielt wurde, ist nicht eingerechnet."

# Why a question has no answer.

not-begun:
  en: "The card play has not begun. This question needs a game that is ready for its first card."
  de: "Das Ausspielen hat noch nicht begonnen. Diese Frage braucht ein Spiel, in dem die erste Karte fallen kann."
needs-cards:
  en: "This question needs a hand of 1 to {most} cards."
  de: "Diese Frage braucht ein Blatt mit 1 bis {most} Karten."
needs-whole-hand:
  en: "This question needs a whole hand of {size} cards, and this one has {found}."
  de: "Diese Frage braucht ein ganzes Blatt mit {size} Karten, und dieses hat {found}."
needs-game:
  en: "This question needs a game. Choose what is played."
  de: "Diese Frage braucht ein Spiel. Wähl aus, was gespielt wird."
needs-declarer:
  en: "This question needs the declarer’s hand, and here somebody else plays the game."
  de: "Diese Frage braucht das Blatt des Spielmachers, und hier spielt ein anderer."
  american:
    en: "This question needs the picker’s hand, and here somebody else has picked."
    de: "Diese Frage braucht das Blatt des Pickers, und hier hat ein anderer aufgenommen."
needs-bury:
  en: "You are the picker, so this question needs the {count} cards that you have buried."
  de: "Du bist der Picker, also braucht diese Frage die {count} Karten, die du gedrückt hast."
needs-deal:
  en: "One hand does not tell enough about this game. Ask about a deal instead."
  de: "Ein Blatt allein sagt über dieses Spiel zu wenig. Stell die Frage zu einem ganzen Spiel."
needs-trick:
  en: "It is not your turn yet. The first trick needs {count} {count:card|cards} before yours."
  de: "Du bist nicht dran. Vor dir {count:muss|müssen} {count} {count:Karte|Karten} im ersten Stich liegen."
no-sides:
  en: "In {game:a} everyone plays for himself. This question needs a game with two sides."
  de: "In {game:a,dat} spielt jeder für sich. Diese Frage braucht ein Spiel mit zwei Parteien."
no-runners:
  en: "{game}: this game has no runners."
  de: "{game}: In diesem Spiel gibt es keine Laufenden."

# The first step of a hint. It must not name a card of the player's hand. First, where things stand

both: {en: "{first} {second}", de: "{first} {second}"}
held:
  en: "{who} holds the trick with {best}, and {behind}."
  de: "{who} hat den Stich mit {best:dat}, und {behind}."
under-led:
  en: "The under card was led and cannot win, and {behind}."
  de: "Die verdeckte Karte ist angespielt und macht nie den Stich, und {behind}."
behind:
  en: "{who} {who:plays|play} after you"
  de: "nach dir {who:kommt|kommen} noch {who}"
last: {en: "you play last", de: "du bist als Letzter dran"}
declarer-last:
  en: "You lead, and {who} plays last to this trick."
  de: "Du spielst aus, und {who} sitzt in diesem Stich hinten."
declarer-between:
  en: "You lead, and {who} sits in the middle of this trick."
  de: "Du spielst aus, und {who} sitzt in diesem Stich in der Mitte."
on-lead: {en: "You lead, and there are no trumps.", de: "Du spielst aus, und Trümpfe gibt es nicht."}
trump-count:
  en: "You hold {own} {own:trump|trumps}, and {unseen} {unseen:is|are} still unseen."
  de: "Du hast {own} {own:Trumpf|Trümpfe}; ungesehen {unseen:ist|sind} noch {unseen}."
no-trumps-out:
  en: "You lead, and nobody else has a trump."
  de: "Du spielst aus, und niemand sonst hat noch Trumpf."
no-trumps-held:
  en: "You lead, and hold no trump."
  de: "Du spielst aus und hast keinen Trumpf."
score:
  en: "Your side has at least {points} points and needs {target}."
  de: "Deine Partei hat mindestens {points} Augen und braucht {target}."

# The question, by the theme of the reason

draw:
  en: "Which side gains if trumps are played now, and who has the highest?"
  de: "Welcher Partei nützt jetzt eine Trumpfrunde, und wer hat den höchsten?"
run-away:
  en: "What happens to the called card when its suit is led?"
  de: "Was wird aus der gerufenen Karte, wenn ihre Farbe angespielt wird?"
cash:
  en: "Which of your cards is the highest left in its suit, and could anyone trump it?"
  de: "Welche deiner Karten ist die höchste ihrer Farbe, und könnte jemand sie stechen?"
seek:
  en: "The called card has not fallen yet. How could your side profit from that?"
  de: "Die gerufene Karte ist noch nicht gefallen. Wie kann deine Partei das nutzen?"
force:
  en: "Which suit is the other side out of, and what would it cost them?"
  de: "In welcher Farbe ist die andere Partei frei, und was würde sie das kosten?"
length:
  en: "Count your cards in each suit. Who is likely to have to follow, and who might trump?"
  de: "Zähl deine Karten in jeder Farbe. Wer muss wohl zugeben, und wer könnte stechen?"
void:
  en: "Look at the length of your suits. What would let you use a trump later?"
  de: "Schau auf die Länge deiner Farben. Wie kommst du später zum Stechen?"
lead-low:
  en: "If the opponents take this trick, what can you afford to have put in it?"
  de: "Wenn die Gegner diesen Stich machen: Was kannst du am ehesten verschmerzen?"
side-suit:
  en: "What are your side’s trumps best used for?"
  de: "Wofür braucht deine Partei ihre Trümpfe am dringendsten?"
take:
  en: "What is this trick worth to you, and can you get it?"
  de: "Was ist dir dieser Stich wert, und kannst du ihn bekommen?"
win:
  en: "Can you decide the game in this trick?"
  de: "Kannst du das Spiel mit diesem Stich entscheiden?"
take-cheaply:
  en: "How high do you really have to go for this trick?"
  de: "Wie hoch musst du für diesen Stich wirklich gehen?"
take-high:
  en: "Which cards could still take this trick away from your side?"
  de: "Welche Karten könnten deiner Partei diesen Stich noch wegnehmen?"
whose-points:
  en: "Which side gets the points that you add?"
  de: "Welche Partei bekommt die Augen, die du dazugibst?"
can-it-change:
  en: "Can the trick still change sides? So do you want points in it?"
  de: "Kann der Stich noch die Partei wechseln? Sollen also Augen hinein?"
which-side:
  en: "Is {who} with you or against you? So do you want points in this trick?"
  de: "Spielt {who} mit dir oder gegen dich? Sollen also Augen in diesen Stich?"
fat-lead:
  en: "Which of your points can you bring home now, and which would you only risk?"
  de: "Welche deiner Augen kannst du jetzt heimbringen, und welche würdest du nur riskieren?"
keep:
  en: "Which of your cards may still win a trick later, and which will you not miss?"
  de: "Welche deiner Karten können später noch einen Stich machen, und welche wird dir nicht fehlen?"
wait:
  en: "Is this the trick to spend a good card on, or will a better one come?"
  de: "Ist dieser Stich eine gute Karte wert, oder kommt noch ein besserer?"
guard:
  en: "Which of your high cards is in danger, and what protects it?"
  de: "Welche deiner hohen Karten ist in Gefahr, und was schützt sie?"
next-lead:
  en: "Who should lead the next trick?"
  de: "Wer sollte den nächsten Stich anspielen?"
lie:
  en: "Which cards are still out, and who may hold them?"
  de: "Welche Karten sind noch draußen, und wer kann sie haben?"
alike:
  en: "Compare the cards that you may play. What could tell them apart?"
  de: "Vergleiche die Karten, die du spielen darfst. Worin unterscheiden sie sich?"
decided:
  en: "What can still change in this game?"
  de: "Was kann sich in diesem Spiel noch ändern?"
duck:
  en: "Tricks hurt you here. Which of your cards is the most dangerous to keep?"
  de: "Stiche schaden dir hier. Welche deiner Karten wird dir am gefährlichsten?"
stay-low:
  en: "Tricks hurt you here. Who could still go over your card?"
  de: "Stiche schaden dir hier. Wer könnte noch über deine Karte gehen?"
unload:
  en: "Which of your cards will only get in the way later?"
  de: "Welche deiner Karten ist dir später nur im Weg?"
undercut:
  en: "One trick beats a Bettel. How could its player be left with one?"
  de: "Ein Stich, und der Bettel ist verloren. Wie kannst du dem Spielmacher einen anhängen?"
one-trick:
  en: "You need one trick to win a leaster. Which one would be cheap?"
  de: "Für den Leaster brauchst du einen Stich. Welcher wäre billig?"
forced:
  en: "Which choices do the rules leave you?"
  de: "Welche Wahl lassen dir die Regeln?"

# Before the play

double:
  en: "You have seen only {count} cards. How many are trumps, and how high are they?"
  de: "Du kennst erst {count} Karten. Wie viele davon sind Trümpfe, und wie hoch sind sie?"
kontra:
  en: "{who} expects to win. How many tricks can you take with your own trumps?"
  de: "{who} rechnet mit dem Sieg. Wie viele Stiche machst du mit deinen eigenen Trümpfen?"
retour:
  en: "{who} has doubled, and so claims a strong hand. Is yours strong enough even then?"
  de: "{who} hat verdoppelt und kündigt damit ein starkes Blatt an. Reicht deines trotzdem?"
kontra-tout:
  en: "One trick decides a Tout. Is there one that you can be sure about?"
  de: "Im Tout entscheidet ein einziger Stich. Gibt es einen, bei dem du dir sicher bist?"
kontra-bettel:
  en: "One trick decides a Bettel. What do your low cards tell you about it?"
  de: "Im Bettel entscheidet ein einziger Stich. Was verraten dir deine niedrigen Karten?"
pick:
  en: "Count your trumps, and the {ober:pl} among them. Players still to speak after you: {count}."
  de: "Zähl deine Trümpfe und die {ober:pl} darunter. Spieler, die nach dir gefragt werden: {count}."
offering:
  en: "With one trump you will take few tricks. Are you better off beside a strong partner, or waiting for what the others play?"
  de: "Mit einem Trumpf machst du kaum Stiche. Stehst du neben einem starken Partner besser da, oder wartest du ab, was die anderen spielen?"
taking:
  en: "You would get one trump, and your partner would have none. Can you hold the two defenders on your own?"
  de: "Du bekämst einen Trumpf, und dein Partner hätte keinen. Wirst du mit den Trümpfen der beiden Gegner allein fertig?"
giving-back:
  en: "Look at your side suits. Can you get rid of one, and which cards will win a trick?"
  de: "Schau deine Farben an. Kannst du eine ganz loswerden, und welche Karten machen einen Stich?"
volunteer:
  en: "Nobody has wanted to play yet. Count your trumps: how high are they, and which other cards can win a trick?"
  de: "Bisher möchte niemand spielen. Zähl deine Trümpfe: Wie hoch sind sie, und welche Farbkarten können einen Stich machen?"
outbid:
  en: "{who} {who:wants|want} to play. Against that you would have to play alone: how many tricks would you lose?"
  de: "{who} {who:möchte|möchten} spielen. Dagegen müsstest du allein spielen: Wie viele Stiche würdest du abgeben?"
announce:
  en: "Do you need a partner? Compare your suits: where are you long, and where short?"
  de: "Brauchst du einen Partner? Vergleiche deine Farben: Wo bist du lang, wo kurz?"
call:
  en: "Plan the call and the bury together. Which suit can you empty, and which must you keep?"
  de: "Plane Rufen und Drücken zusammen. Welche Farbe kannst du ganz loswerden, und welche musst du behalten?"
bury:
  en: "Which points might you lose in play, and which suit could you empty?"
  de: "Welche Augen könntest du im Spiel verlieren, und welche Farbe kannst du ganz loswerden?"
under:
  en: "The under card never wins. Which card would you miss least?"
  de: "Die verdeckte Karte macht nie einen Stich. Welche Karte kannst du am ehesten entbehren?"

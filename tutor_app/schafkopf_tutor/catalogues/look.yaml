# Where to look for the cause that a puzzle’s solution gives. No hint names a card.

each-card:
  en: "For each card, ask who takes the trick, with how many points, and what you have left."
  de: "Frag dich bei jeder Karte, wer den Stich macht, mit wie vielen Augen, und was dir bleibt."
keep:
  en: "Look past this trick. Which of your cards will you need later?"
  de: "Schau über diesen Stich hinaus. Welche deiner Karten brauchst du später noch?"
wait:
  en: "Who will take this trick, and could your points find a better one later?"
  de: "Wer macht diesen Stich? Gibt es später einen besseren, um Augen heimzubringen?"
smear:
  en: "Will your points find a better trick than this one?"
  de: "Kannst du später noch besser schmieren als in diesen Stich?"
cheaply:
  en: "Who will take this trick, and how much does it have to cost?"
  de: "Wer macht diesen Stich, und wie billig kommt ihr dabei weg?"
use-now:
  en: "Which of your cards is of use now, but would be lost later?"
  de: "Welche deiner Karten bringt jetzt etwas, wäre später aber verloren?"
void:
  en: "Look at the hand that each card leaves you. What could you no longer follow, and would that help?"
  de: "Schau, welches Blatt dir nach jeder Karte bleibt. Wo wärst du dann frei, und würde dir das helfen?"
shed:
  en: "Which of your cards would cost you dearly later, if you were left with it?"
  de: "Welche deiner Karten kommt dich später teuer, wenn du auf ihr sitzen bleibst?"
trumps:
  en: "Look at the other side’s trumps. What can they do if you leave them alone?"
  de: "Schau dir die Trümpfe der anderen Partei an. Was richten sie an, wenn du sie in Ruhe lässt?"
in-the-way:
  en: "One card of the other side is in your way. How can you bring it out now?"
  de: "Eine Karte der anderen Partei steht euch im Weg. Wie holst du sie jetzt heraus?"
this-trick:
  en: "Count what this trick is worth. Can your side do without it?"
  de: "Zähl, was dieser Stich wert ist. Kann deine Partei auf ihn verzichten?"
catch:
  en: "Which card with many points can your side get now, but perhaps not later?"
  de: "Welche Karte mit vielen Augen bekommt deine Partei jetzt, später aber vielleicht nicht mehr?"
friend-trumps:
  en: "Someone on your side could trump in this trick. Which card makes the most of that?"
  de: "Jemand aus deiner Partei könnte in diesem Stich stechen. Mit welcher Karte hast du am meisten davon?"
lead:
  en: "Think about the next trick. Who should lead to it?"
  de: "Denk an den nächsten Stich. Wer soll dann ausspielen?"
off-lead:
  en: "Think about the next trick. Who must not lead to it?"
  de: "Denk an den nächsten Stich. Wer darf dann nicht ans Ausspiel?"
throw-in:
  en: "The lead can be a burden. Who would have to give something away with it?"
  de: "Das Ausspiel kann auch eine Last sein. Wer müsste dabei etwas herschenken?"
unblock:
  en: "Which of your cards would later take a trick that you do not want?"
  de: "Welche deiner Karten würde später einen Stich machen, den du gar nicht willst?"
apart:
  en: "Look at your side’s high cards. How can each of them take a trick of its own?"
  de: "Schau dir die hohen Karten deiner Partei an. Wie macht jede ihren eigenen Stich?"
in-time:
  en: "What could the other side throw off, and then trump? Get there first."
  de: "Welche Farbe könnte die andere Partei loswerden und danach stechen? Komm ihr zuvor."
set-up:
  en: "Which of your side’s cards could become the highest of its suit, and how do you get to lead it then?"
  de: "Welche Karte deiner Partei kann noch die höchste ihrer Farbe werden, und wie kommt ihr dann ans Ausspiel?"
friends-card:
  en: "For each card, ask what your side then has to play to this trick, and what it can keep."
  de: "Frag dich bei jeder Karte, was deine Leute dann in diesen Stich geben und was sie behalten."
foes-card:
  en: "For each card, ask what the other side can then play to this trick, and what it is left with."
  de: "Frag dich bei jeder Karte, was die andere Partei dann in diesen Stich geben kann und was ihr bleibt."

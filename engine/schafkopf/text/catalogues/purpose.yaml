# What a hint's card does for the plan.

seek:
  en: "As planned, you seek {called}."
  de: "Wie geplant suchst du {called:acc}."
wait-for-the-call:
  en: "As planned, you keep a trump for {called}."
  de: "Wie geplant hebst du dir Trumpf für {called:acc} auf."
save-trumps:
  en: "As planned, you save your trumps."
  de: "Wie geplant sparst du deine Trümpfe."
up-to:
  en: "As planned, {card} is from your shortest suit, since {who} plays last."
  de: "Wie geplant kommt {card} aus deiner kürzesten Farbe, denn {who} sitzt hinten."
seek-later:
  en: "That is why you do not seek {called} this time."
  de: "Darum suchst du {called:acc} diesmal nicht."
run-away:
  en: "After {card} you no longer have to play {called}, so it can wait until the trumps are gone."
  de: "Nach {card:dat} musst du {called:acc} nicht mehr zugeben und kannst damit warten, bis die Trümpfe weg sind."
risk-the-call:
  en: "That is worth the risk that {called} gets trumped."
  de: "Dafür nimmst du in Kauf, dass {called} gestochen werden kann."
to-partner:
  en: "No opponent can trump any more, so it is time to lead {card} to {called}."
  de: "Kein Gegner kann mehr stechen, also ist es Zeit, mit {card:dat} {called:acc} anzuspielen."
draw-later:
  en: "That is why you do not lead trump this time."
  de: "Darum spielst du diesmal keinen Trumpf an."
draw:
  en: "As planned, you draw trumps."
  de: "Wie geplant ziehst du Trumpf."
trump-instead:
  en: "Defenders seldom lead trump, but here it pays."
  de: "Gegenspieler spielen selten Trumpf an, aber hier lohnt es sich."
  american:
    en: "Against the picker you seldom lead trump, but here it pays."
    de: "Gegen den Picker spielst du selten Trumpf an, aber hier lohnt es sich."
make-trump:
  en: "As planned, {who} must spend a trump or let the trick go."
  de: "Wie geplant muss {who} stechen oder den Stich laufen lassen."
cash:
  en: "As planned, you go for a trick with a top card."
  de: "Wie geplant soll deine hohe Karte einen Stich holen."
through:
  en: "As planned, {card} is from your longest suit, and {who} does not play last."
  de: "Wie geplant kommt {card} aus deiner längsten Farbe, und {who} sitzt nicht hinten."
set-up:
  en: "As planned, you attack {top}."
  de: "Wie geplant lockst du {top:acc} heraus."
counts-on-trick:
  en: "Your plan counts on a trick with {kept}."
  de: "Dein Plan rechnet damit, dass {kept} einen Stich macht."
counts-on-points:
  en: "Your plan counts on {kept}."
  de: "Dein Plan rechnet mit {kept:dat}."
lead-to-draw:
  en: "You want the lead, to draw trumps as planned."
  de: "Du willst ans Ausspiel, um wie geplant Trumpf zu ziehen."
lead-to-seek:
  en: "You want the lead, to seek {called} as planned."
  de: "Du willst ans Ausspiel, um wie geplant {called:acc} zu suchen."
lead-to-cash:
  en: "You want the lead, to play your top cards as planned."
  de: "Du willst ans Ausspiel, um wie geplant deine hohen Karten zu bringen."
save-points:
  en: "As planned, you save your points for your side."
  de: "Wie geplant hebst du die Augen für deine Partei auf."
keep-to-draw:
  en: "Your plan needs strong trumps for drawing."
  de: "Zum geplanten Trumpfziehen brauchst du starke Trümpfe."
keep-for-points:
  en: "As planned, {kept} {kept:waits|wait} for a rich trick."
  de: "Wie geplant wartest du mit {kept:dat} auf einen Stich mit vielen Augen."
keep-to-seek:
  en: "{kept} may get you the lead, to seek as planned."
  de: "Mit {kept:dat} kommst du vielleicht ans Ausspiel und kannst wie geplant suchen."
keep-to-lead:
  en: "{kept} may get you the lead that your plan needs."
  de: "Mit {kept:dat} kommst du vielleicht ans Ausspiel, und das brauchst du für deinen Plan."
keep-to-trump:
  en: "As planned, {kept} can trump {suit} later."
  de: "Wie geplant kannst du mit {kept:dat} später {suit} stechen."
hold-on:
  en: "As planned, you hold on to {kept}."
  de: "Wie geplant behältst du {kept:acc}."
force-out:
  en: "That serves your plan to draw trumps."
  de: "Das hilft dir, wie geplant Trumpf zu ziehen."
add-points:
  en: "As planned, you add points for your side."
  de: "Wie geplant gibst du deiner Partei Augen."
catch:
  en: "As planned, your trump may catch {prey:or}."
  de: "Wie geplant fängst du mit dem Trumpf vielleicht {prey:acc,or}."
cannot-spare:
  en: "Your plan cannot spare this trick and its {points} points."
  de: "Auf diesen Stich mit {points} Augen kann dein Plan nicht verzichten."
trick-is-ours:
  en: "With {card} this trick is your side’s, and tricks are all that matters now."
  de: "Mit {card:dat} gehört der Stich deiner Partei, und nur darum geht es noch."
collect:
  en: "This trick secures {points} of the {missing} points in your plan."
  de: "Der Stich sichert {points} der {missing} Augen, die dein Plan braucht."
contest:
  en: "This trick holds {points} of the {missing} points in your plan."
  de: "Im Stich liegen {points} der {missing} Augen, die dein Plan braucht."
contest-for-all:
  en: "This trick would bring all the points that are missing."
  de: "Dieser Stich brächte alle Augen, die noch fehlen."
shed:
  en: "You are also rid of a weak card."
  de: "Außerdem bist du eine Schwachstelle los."

tout-take:
  en: "{card} goes for this trick, as you can spare none."
  de: "Mit {card:dat} greifst du nach diesem Stich, denn du darfst keinen abgeben."
tout-draw:
  en: "{card} draws the trumps that could cost you a trick later."
  de: "{card} zieht die Trümpfe, die dich später einen Stich kosten könnten."
tout-next:
  en: "{card} goes for the next trick, and makes the others part with a card each."
  de: "{card} soll den nächsten Stich holen, und jeder Gegner muss eine Karte hergeben."
tout-attack:
  en: "{card} tries for the one trick that you need."
  de: "Mit {card:dat} greifst du nach dem einen Stich, den ihr braucht."
tout-keep:
  en: "You can spare {card}: {kept} is a hope for the one trick."
  de: "{card:acc} kannst du entbehren: {kept} ist eine Hoffnung auf den einen Stich."
tout-wait:
  en: "{card} cannot take this trick, so the one trick must come later or from a friend."
  de: "{card} macht diesen Stich nicht; der eine Stich muss später kommen oder von deiner Partei."

bettel-hope:
  en: "{card} needs somebody to go over it, and a higher card is still out."
  de: "Über {card:acc} muss jemand drüber, und eine höhere Karte ist noch draußen."
bettel-shed:
  en: "{card} is one of your dangers, and here it goes without taking the trick."
  de: "{card} ist eine deiner gefährlichen Karten, und hier wirst du sie ohne Stich los."
bettel-duck:
  en: "{card} cannot take this trick, so you survive one more."
  de: "{card} kann diesen Stich nicht machen; wieder einer überstanden."
bettel-test:
  en: "If {who} has only higher cards in the suit, {card} may leave {who} with the trick."
  de: "Hat {who} in der Farbe nur Höheres als {card:acc}, bleibt der Stich vielleicht dort hängen."
bettel-weapon:
  en: "This is what {card} was kept for: {who} has nothing lower in the suit."
  de: "Dafür hast du {card:acc} aufgehoben: {who} hat in der Farbe nichts Kleineres."
bettel-leave:
  en: "{card} leaves the trick with {who}, which is just what you want."
  de: "{card} lässt {who:dat} den Stich, und genau das willst du."
bettel-keep:
  en: "By playing {card} you keep your weapon, {kept}."
  de: "Mit {card:dat} behältst du deine Waffe, {kept:acc}."

try-for-the-trick:
  en: "{card} tries for this trick, on which the Durchmarsch depends."
  de: "Mit {card:dat} greifst du nach diesem Stich, an dem der Durchmarsch hängt."
unload:
  en: "As planned, the {points} points of {card} go to somebody else."
  de: "Wie geplant: Mit {card:dat} landen {points} Augen bei jemand anderem."
shed-high:
  en: "{card} could have landed you with a trick later, and here it goes without one."
  de: "{card} hätte dir später einen Stich einbrocken können, und hier wirst du {card:pron,acc} ohne Stich los."
stay-under:
  en: "As planned, you stay under."
  de: "Wie geplant bleibst du drunter."
needed-trick:
  en: "{card} goes for the one trick that you need."
  de: "Mit {card:dat} greifst du nach dem einen Stich, den du brauchst."

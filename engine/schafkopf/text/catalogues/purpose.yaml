# What a hint's card does for the plan.

seek:
  en: "That is the plan’s first step: {card} goes looking for {called}."
  de: "Das ist der erste Schritt des Plans: {card} sucht {called:acc}."
bring-out:
  en: "{card} brings out {called}, so that you know where its points go."
  de: "{card} holt {called:acc} heraus; dann weißt du, wohin diese Augen gehen."
wait-for-the-call:
  en: "With {card} you keep your trumps, one of which is meant for {called}."
  de: "Mit {card:dat} behältst du deine Trümpfe, und einer davon ist für {called:acc} gedacht."
save-trumps:
  en: "As planned, you save your trumps."
  de: "Wie geplant sparst du deine Trümpfe."
last-trump:
  en: "You spend your last trump, {card}, now: after it only your suits are left."
  de: "Du gibst jetzt deinen letzten Trumpf her, {card:acc}; danach bleiben dir nur die Farben."
up-to:
  en: "As planned, {card} is from your shortest suit, since {who} plays last."
  de: "Wie geplant kommt {card} aus deiner kürzesten Farbe, denn {who} sitzt hinten."
seek-later:
  en: "The search for {called} can wait."
  de: "Die Suche nach {called:dat} kann warten."
run-away:
  en: "After {card} you no longer have to play {called}, so it can wait until the trumps are gone."
  de: "Nach {card:dat} musst du {called:acc} nicht mehr zugeben und kannst damit warten, bis die Trümpfe weg sind."
risk-the-call:
  en: "This is an exception: {card} opens the suit of {called} while trumps may be out."
  de: "Das ist eine Ausnahme: Mit {card:dat} riskierst du {called:acc}, obwohl noch Trumpf draußen sein kann."
to-partner:
  en: "No opponent can trump any more, so it is time to lead {card} to {called}."
  de: "Kein Gegner kann mehr stechen, also ist es Zeit, mit {card:dat} {called:acc} anzuspielen."
draw-later:
  en: "Drawing trumps can wait."
  de: "Das Trumpfziehen kann warten."
draw-and-win:
  en: "{card} does both jobs: it is a sure trick, and it draws trumps."
  de: "{card} erledigt beides: einen sicheren Stich machen und Trumpf ziehen."
draw:
  en: "{card} may lose this trick, but it draws trumps, as planned."
  de: "{card} verliert vielleicht diesen Stich, zieht aber Trumpf, wie geplant."
sure-trick:
  en: "With {card} you collect one of your sure tricks now."
  de: "Mit {card:dat} holst du dir jetzt einen deiner sicheren Stiche."
only-trumps:
  en: "You have only trumps to lead, and {card} is the one to spend."
  de: "Du kannst nur Trumpf ausspielen, und dafür gibst du {card:acc} her."
trump-instead:
  en: "This is an exception: you spend a trump, {card}, on the lead."
  de: "Das ist eine Ausnahme: Du spielst mit {card:dat} selbst Trumpf aus."
make-trump:
  en: "{who} cannot follow {card}, and must spend a trump or let the trick go."
  de: "{who} kann auf {card:acc} nicht zugeben und muss stechen oder den Stich laufen lassen."
force-trump:
  en: "{card} either wins for your side or costs an opponent a trump."
  de: "{card} bringt deiner Partei den Stich oder kostet einen Gegner einen Trumpf."
cash:
  en: "{card} goes for points now: only a trump can take it from your side."
  de: "{card} soll jetzt Augen holen: Nur ein Trumpf kann deiner Partei den Stich nehmen."
cash-freely:
  en: "{card} is one of the cards that no opponent can beat any more."
  de: "{card} gehört zu den Karten, über die kein Gegner mehr kommt."
through:
  en: "As planned, {card} is from your longest suit, and {who} does not play last."
  de: "Wie geplant kommt {card} aus deiner längsten Farbe, und {who} sitzt nicht hinten."
void:
  en: "Without {card} you have no {suit} left, and can trump that suit for points."
  de: "Ohne {card:acc} bist du in {suit} frei und kannst dort stechen und Augen holen."
give-up:
  en: "{card} is a weak card: you offer that trick now, at a time of your choosing."
  de: "{card} ist eine Schwachstelle: Diesen Stich bietest du jetzt freiwillig an."
side-suit:
  en: "With {card} you leave it to the others to take this trick."
  de: "Mit {card:dat} überlässt du diesen Stich den anderen."
keep-trick:
  en: "By playing {card} you keep {kept} for a trick of its own."
  de: "Mit {card:dat} hebst du {kept:acc} für einen eigenen Stich auf."
keep-points:
  en: "By playing {card} you keep the points of {kept} for a later trick."
  de: "Mit {card:dat} hebst du {kept:acc} und damit die Augen für einen späteren Stich auf."
keep-trump:
  en: "By playing {card} you keep {kept} to fight for a later trick."
  de: "Mit {card:dat} hebst du {kept:acc} für einen späteren Stich auf."
trick-is-ours:
  en: "With {card} this trick is your side’s, and tricks are all that matters now."
  de: "Mit {card:dat} gehört der Stich deiner Partei, und nur darum geht es noch."
reach-game:
  en: "With {card} this trick brings the missing points: its {points} win the game."
  de: "Mit {card:dat} bringt dieser Stich, was noch fehlt: Mit seinen {points} Augen ist das Spiel gewonnen."
reach-schneider:
  en: "With {card} this trick brings the missing points: its {points} make the others Schneider."
  de: "Mit {card:dat} bringt dieser Stich, was noch fehlt: Nach seinen {points} Augen sind die anderen Schneider."
reach-escape:
  en: "With {card} this trick brings the missing points: its {points} get you out of Schneider."
  de: "Mit {card:dat} bringt dieser Stich, was noch fehlt: Seine {points} Augen holen dich aus dem Schneider."
collect:
  en: "After this trick you need at most {left} more {left:point|points}."
  de: "Nach diesem Stich {left:fehlt|fehlen} dir höchstens noch {left} {left:Auge|Augen}."
beat-the-call:
  en: "This is your side’s big chance: {card} beats {called}."
  de: "Das ist die große Chance deiner Partei: {card} sticht {called:acc}."
contest:
  en: "{card} goes after {points} of the points that you need."
  de: "Mit {card:dat} kämpfst du um {points} der Augen, die dir fehlen."
get-the-lead:
  en: "{card} wins the lead for your side, so that it chooses the next suit."
  de: "{card} holt deiner Partei das Ausspiel, sodass sie die nächste Farbe bestimmt."
try-for-the-lead:
  en: "{card} tries for the lead, which lets you choose the next suit."
  de: "Mit {card:dat} versuchst du, ans Ausspiel zu kommen und die nächste Farbe zu bestimmen."
give-points:
  en: "{card} gives up {points} points, which your side must find elsewhere."
  de: "{card} kostet {points} Augen, die deine Partei anderswo holen muss."
stake-points:
  en: "{card} stakes {points} points on this trick going to your side."
  de: "Mit {card:dat} setzt du {points} Augen darauf, dass deine Partei den Stich bekommt."
shed:
  en: "{card} is a weak card, and here you are rid of it."
  de: "{card} ist eine Schwachstelle, und hier wirst du {card:pron,acc} los."
wait:
  en: "This trick is up to the others, and your plan can do without {card}."
  de: "Diesen Stich machen die anderen unter sich aus, und {card:acc} kannst du entbehren."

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
duck:
  en: "{card} stays under, so this trick adds nothing to your points."
  de: "{card} bleibt drunter, also bringt dir dieser Stich keine Augen ein."
needed-trick:
  en: "{card} goes for the one trick that you need."
  de: "Mit {card:dat} greifst du nach dem einen Stich, den du brauchst."
pass-on:
  en: "{card} can still be beaten, so this trick may go to somebody else."
  de: "Über {card:acc} kann noch jemand drüber; dann bist du diesen Stich los."
take-now:
  en: "{card} takes this trick, with {points} points in it so far, and cannot take a richer one later."
  de: "{card} macht diesen Stich mit bisher {points} Augen und kann später keinen teureren mehr machen."

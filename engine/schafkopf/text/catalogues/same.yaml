# Why it hardly matters whether {card} or {other} is played, or what a club player says for {card}.

won:
  en: "You are all but sure to win, with {other} too."
  de: "Das Spiel ist dir kaum noch zu nehmen, auch mit {other:dat} nicht."
lost:
  en: "The game is all but lost, and {other} would not save it."
  de: "Das Spiel ist so gut wie verloren, und auch {other} rettet es nicht."
open:
  en: "You win the game {often}, and about as often with {other}."
  de: "Das Spiel gewinnst du {often}, mit {other:dat} etwa genauso oft."
now-or-later:
  en: "{strong} does more for this trick than {weak}, but kept, it wins a later one {often}: that evens out."
  de: "{strong} bringt in diesem Stich mehr als {weak}, macht aber sonst {often} einen späteren: Das gleicht sich aus."
points-now-or-later:
  en: "For {rich}, now or later makes little difference: kept, it reaches your side {often}."
  de: "Ob du {rich:acc} jetzt oder später spielst, macht wenig aus: Später bringst du {rich:pron,acc} {often} heim."
no-safer:
  en: "Waiting is no safer: later, {card} reaches your side {often}."
  de: "Warten ist nicht sicherer: Später bringst du {card:acc} {often} heim."
needs-a-rich-trick:
  en: "Keeping {card} is no safer. The odds are against you, so gamble on a rich trick."
  de: "Später ist {card} auch nicht sicherer. Das Spiel steht schlecht für dich, also setz jetzt auf einen Stich mit vielen Augen."
rich-trick:
  en: "The odds are against you, so gamble on a rich trick: {other} would put in {extra} points fewer."
  de: "Das Spiel steht schlecht für dich, also setz auf einen Stich mit vielen Augen: Mit {other:dat} wären es {extra} weniger."
richer-catch:
  en: "If your side trumps, it wins {extra} more points than after {other}."
  de: "Sticht deine Partei, holt sie {extra} Augen mehr als nach {other:dat}."
better-spent-later:
  en: "{other} would do more for this trick, but then it is gone: kept, it wins a later one {often}."
  de: "{other} brächte in diesem Stich mehr, wäre dann aber weg: Später macht {other:pron} {often} einen Stich."
no-richer-later:
  en: "Saving {card} gains little: a later trick would bring about {later} points."
  de: "Aufheben lohnt sich kaum: Ein späterer Stich mit {card:dat} brächte etwa {later} Augen."
costs-a-top-trump:
  en: "Do not go lower: whoever wants to beat {card} has to spend {tops:or}."
  de: "Geh nicht tiefer: Wer über {card:acc} will, muss {tops:or,acc} hergeben."
no-winner:
  en: "{other} counts the same, and neither card is likely to win a later trick."
  de: "{other} zählt gleich viel, und mit keiner der beiden Karten machst du später so leicht einen Stich."
as-strong:
  en: "{other} counts the same, and wins a later trick about as often."
  de: "{other} zählt gleich viel und macht später etwa gleich oft einen Stich."
schneider:
  en: "The game is decided, and the chances of Schneider are about the same with {other}."
  de: "Das Spiel ist entschieden, und am Schneider ändert {other} kaum etwas."
safer-later:
  en: "{rich} has a better chance later: kept, it reaches your side {often}."
  de: "{rich} hat später bessere Aussichten: Dann bringst du {rich:pron,acc} {often} heim."
give-less:
  en: "Give as little as you can to a trick that the opponents are likelier to get: {other} would put in {extra} more {extra:point|points}."
  de: "In einen Stich, der eher an die Gegner geht, gibst du möglichst wenig: Mit {other:dat} {extra:wäre|wären} es {extra} {extra:Auge|Augen} mehr."
stake-less:
  en: "{other} would put {extra} more {extra:point|points} at risk."
  de: "Mit {other:dat} riskierst du {extra} {extra:Auge|Augen} mehr."
hand-over-less:
  en: "{other} would hand the opponents {extra} more {extra:point|points}."
  de: "Mit {other:dat} bekämen die Gegner {extra} {extra:Auge|Augen} mehr."
thriftier:
  en: "{other} is a sound choice too, as it risks {extra} points fewer."
  de: "Auch {other} ist vernünftig, denn damit riskierst du {extra} Augen weniger."
middle-course:
  en: "That is the middle course: {other} would risk too much, and {cheap} add too little."
  de: "Das ist der Mittelweg: Mit {other:dat} riskierst du zu viel, {cheap} bringt zu wenig."
less-often:
  en: "With {other} your side gets the trick {seldom}."
  de: "Mit {other:dat} macht deine Partei den Stich {seldom}."
less-safe:
  en: "With {other} the opponents get the trick {risk}."
  de: "Mit {other:dat} geht der Stich {risk} an die Gegner."
also-beaten:
  en: "{other} could lose to {top}, which cannot beat {card}."
  de: "Über {other:acc} käme {top}, über {card:acc} nicht."
risk-less:
  en: "{other} could still be beaten here, and that would cost its {points} points."
  de: "Über {other:acc} kann hier noch jemand drüber, und dann wären {points} Augen weg."
add-more:
  en: "Take the points along: it adds {extra} more than {other}."
  de: "Nimm die Augen mit: Das {extra:ist|sind} {extra} mehr als mit {other:dat}."
contest:
  en: "With {other} you would give up the {points} points on the table without a fight."
  de: "Mit {other:dat} gäbst du die {points} Augen auf dem Tisch kampflos her."
force:
  en: "Unlike {other}, it goes over, so whoever wants this trick must spend a higher card."
  de: "Anders als mit {other:dat} kommst du drüber: Wer den Stich will, muss eine höhere Karte hergeben."
high-enough:
  en: "{card} is high enough, so keep {other}, the stronger card."
  de: "{card} reicht, also behalte {other:acc} als stärkere Karte."
keep-the-stronger:
  en: "Keep {other}, the stronger card: it does little more for this trick."
  de: "Behalte {other:acc} als stärkere Karte: In diesem Stich bringt {other:pron} kaum mehr."
keep-the-top:
  en: "Keep {other}: nobody else has a higher trump, so it is a sure trick later too."
  de: "Behalte {other:acc}: Niemand sonst hat einen höheren Trumpf, also macht {other:pron} auch später sicher einen Stich."
friend-takes-it:
  en: "Your side takes this trick with a higher trump {often}, and you still have {other}."
  de: "Deine Partei macht den Stich {often} mit einem höheren Trumpf, und dir bleibt {other}."
forces-a-trump:
  en: "An opponent spends a higher trump on {card} {often}, and you still have {other}."
  de: "Für {card:acc} gibt ein Gegner {often} einen höheren Trumpf her, und dir bleibt {other}."
keep-the-trump:
  en: "Save your trump: {other} would do little more for this trick."
  de: "Spar dir den Trumpf: In diesem Stich bringt {other} kaum mehr."
void:
  en: "{card} is your only {suit:adj} card, so afterwards you can trump that suit."
  de: "{card} ist deine einzige Karte in {suit}; danach bist du frei und kannst die Farbe stechen."
guard:
  en: "Keep {other} as a guard for {guarded}."
  de: "Behalte {other:acc} als Schutz für {guarded:acc}."
dead-suit:
  en: "Nobody else has any {suit} left, so any opponent with a trump could take {other}."
  de: "{suit} hat sonst niemand mehr, also könnte jeder Gegner mit einem Trumpf {other:acc} stechen."
last-trump:
  en: "Unlike {other}, it brings out {top}, the last trump outside your hand."
  de: "Anders als mit {other:dat} holst du so {top:acc} heraus, den letzten fremden Trumpf."
free-round:
  en: "Unlike {other}, it draws a round of trumps and keeps you on lead."
  de: "Anders als mit {other:dat} ziehst du so eine Runde Trumpf und bleibst am Ausspiel."

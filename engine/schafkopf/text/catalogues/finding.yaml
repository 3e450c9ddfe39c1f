# Why {card} is better than {other}. The {opening} says what {card} does, or what {other} costs.
# Saved games hold these with their facts, so an entry that needs a new fact needs a new key.

equal-cards:
  en: "{twins} {opening}"
  de: "{twins} {opening}"
slight-difference:
  en: "No card is clearly worse than another here. {opening}"
  de: "Hier ist keine Karte klar schlechter als eine andere. {opening}"
close-call:
  en: "It is close: {other} does nearly as well. {opening}"
  de: "Es ist knapp, denn {other} ist kaum schlechter. {opening}"
search:
  en: "{opening} {figure}"
  de: "{opening} {figure}"
plain:
  en: "{opening} {why}"
  de: "{opening} {why}"
likely-layout:
  en: "{opening} {layout}"
  de: "{opening} {layout}"

# The open trick

wins-now:
  en: "{opening} {other} would not settle it yet."
  de: "{opening} Mit {other:dat} wäre das noch nicht sicher."
wins-for-schneider:
  en: "{opening} You would very likely win with {other} too, but more is at stake: now you make the others Schneider {often}; after {other}, {seldom}."
  de: "{opening} Gewinnen würdest du wohl auch mit {other:dat}, doch es geht um mehr: So machst du die anderen {often} Schneider, nach {other:dat} {seldom}."
give-up-the-trick:
  en: "{opening} {other} would leave the trick and the lead to the opponents."
  de: "{opening} Mit {other:dat} überlässt du den Gegnern Stich und Ausspiel."
fight-for-the-trick:
  en: "{opening} If you stay under with {other}, your side gets the trick {seldom}."
  de: "{opening} Bleibst du mit {other:dat} darunter, macht deine Partei den Stich {seldom}."
fight-for-the-points:
  en: "{opening} If you stay under with {other}, the opponents take the trick {often}: at least {points} points, counting that card."
  de: "{opening} Spielst du {other:acc}, geht der Stich {often} an die Gegner: samt dieser Karte mindestens {points} Augen."
too-low:
  en: "{opening} {other} is too low: with it your side gets the trick {seldom}."
  de: "{opening} {other} ist zu niedrig: Damit macht deine Partei den Stich {seldom}."
less-safe:
  en: "{opening} {other} is less safe: with it, the opponents get the trick {risk}."
  de: "{opening} {other} ist weniger sicher: Damit geht der Stich {risk} an die Gegner."
shut-out-fat-cards:
  en: "{opening} {other} is so low that an opponent wins this trick with a ten or {ace:a} {often}; against {card}, {seldom}."
  de: "{opening} {other} ist so niedrig, dass ein Gegner diesen Stich {often} mit einer Zehn oder {ace:a,dat} macht, gegen {card:acc} {seldom}."
would-be-trumped:
  en: "{opening} If you lead {other}, an opponent trumps and takes the trick {risk}."
  de: "{opening} Spielst du {other:acc} aus, sticht {risk} ein Gegner und macht den Stich."
likelier-trumped:
  en: "{opening} An opponent trumps {other} {often}, and {card} {seldom}."
  de: "{opening} {other} wird {often} von einem Gegner gestochen, {card} {seldom}."
friend-trumps:
  en: "{opening} Someone on your side may have no {suit}, and wins the trick by trumping {often}; after {other}, {seldom}."
  de: "{opening} Jemand aus deiner Partei kann in {suit} frei sein und macht den Stich {often} mit Trumpf, nach {other:dat} {seldom}."
loses-the-lead:
  en: "{opening} If you lead {other}, a card such as {top} can beat it: the opponents then get the trick and the lead {often}."
  de: "{opening} Spielst du {other:acc} aus, kann zum Beispiel {top} drüber: Dann gehen Stich und Ausspiel {often} an die Gegner."

# Your own points

give-less:
  en: "{opening} {other} would put {extra} more {extra:point|points} at risk."
  de: "{opening} Mit {other:dat} riskierst du {extra} {extra:Auge|Augen} mehr."
hand-over-less:
  en: "{opening} {other} would hand the opponents {extra} more {extra:point|points}."
  de: "{opening} Mit {other:dat} schenkst du den Gegnern {extra} {extra:Auge|Augen} mehr."
as-strong-but-dearer:
  en: "{opening} {other} would risk {extra} more {extra:point|points}. For later the two are equally strong, as nobody else’s trump ranks between them."
  de: "{opening} Mit {other:dat} riskierst du {extra} {extra:Auge|Augen} mehr. Für später sind beide gleich stark, denn kein fremder Trumpf liegt dazwischen."
add-more:
  en: "{opening} With {other} the trick would bring {extra} {extra:point|points} fewer."
  de: "{opening} Mit {other:dat} brächte der Stich {extra} {extra:Auge|Augen} weniger."
as-strong-but-richer:
  en: "{opening} {other} is just as strong for later, and would add a point less now."
  de: "{opening} {other} ist für später genauso stark und brächte jetzt ein Auge weniger."
no-safer-later:
  en: "{opening} That is {extra} {extra:point|points} more than with {other}, and waiting is no safer: later, {card} reaches your side {often}."
  de: "{opening} Das bringt {extra} {extra:Auge|Augen} mehr als {other}, und Warten ist nicht sicherer: Später bringst du {card:acc} {often} heim."
hold-points-back:
  en: "{opening} Played now, {other} gives the opponents its {points} points {often}; if you keep it, {seldom}."
  de: "{opening} Spielst du {other:acc} jetzt, gehen die {points} Augen {often} an die Gegner, später {seldom}."
points-would-be-beaten:
  en: "{opening} You could go over with {other}, but {who:or} may still beat it: its {points} points then go to the opponents {often}; if you keep it, {seldom}."
  de: "{opening} Mit {other:dat} kämst du drüber, aber {who:or} kann noch höher: Dann gehen die {points} Augen {often} an die Gegner, später {seldom}."
keep-points-out:
  en: "{opening} Keep {other} out of it: later its {points} points reach your side {often}."
  de: "{opening} Behalte {other:acc}: Später bringst du die {points} Augen {often} heim."
lost-later:
  en: "{opening} {risk}"
  de: "{opening} {risk}"
only-hope:
  en: "{opening} Without this trick you hardly win the game, so play as if it were yours: with {other} it would bring too few points."
  de: "{opening} Ohne diesen Stich gewinnst du kaum, also setz auf ihn: Mit {other:dat} brächte er zu wenig Augen."
bring-points-home:
  en: "{opening} If you play {other} and keep {card}, its {points} points reach your side {seldom}."
  de: "{opening} Spielst du {other:acc} und behältst {card:acc}, bringst du die {points} Augen {seldom} heim."
lesser-risk:
  en: "{opening} That is a risk, but waiting is worse: if you play {other}, these {points} points reach your side {seldom}."
  de: "{opening} Das ist riskant, doch Warten ist schlechter: Spielst du {other:acc}, bringst du diese {points} Augen {seldom} heim."
points-safer-now:
  en: "{opening} Its {points} points are safer now: if you play {other} and keep {card}, they go to the opponents {risk}."
  de: "{opening} Jetzt sind die {points} Augen sicherer: Spielst du {other:acc} und behältst {card:acc}, gehen sie {risk} an die Gegner."
save-the-exposed-card:
  en: "{opening} {card} is in more danger than {other}: kept, it falls to the opponents {often}, and {other} {seldom}."
  de: "{opening} {card} ist stärker gefährdet als {other}: Später geht {card:pron} {often} an die Gegner, {other} {seldom}."

# The card that you keep

keep-a-winner:
  en: "{opening} Keep {other}: it wins a later trick {often}, and {card} {seldom}."
  de: "{opening} Behalte {other:acc}: Damit machst du später {often} einen Stich, mit {card:dat} {seldom}."
keep-the-stronger:
  en: "{opening} Keep {other} for later: it is stronger, and would do little more to win this trick."
  de: "{opening} Heb {other:acc} als stärkere Karte auf; die Chance auf diesen Stich wäre damit kaum größer."
not-needed-here:
  en: "{opening} Save {other}: it wins another trick {often}, and {card} {seldom}."
  de: "{opening} Heb {other:acc} auf: Damit machst du {often} noch einen Stich, mit {card:dat} {seldom}."
would-be-wasted:
  en: "{opening} Played now, {other} wins the trick {seldom}. Kept, it wins a later one {often}."
  de: "{opening} Diesen Stich macht {other} {seldom}, einen späteren dagegen {often}."
would-fall-to-a-friend:
  en: "{opening} Played now, {other} would mostly fall under a higher card of your own side. Kept, it wins a later trick {often}."
  de: "{opening} Jetzt fiele {other} meist unter eine höhere Karte deiner eigenen Partei. Später macht {other:pron} {often} einen Stich."
use-it-now:
  en: "{opening} This is its best chance: if you play {other} and wait, {card} wins a trick {seldom}."
  de: "{opening} Besser wird es nicht: Spielst du {other:acc} und wartest, macht {card} {seldom} einen Stich."
wait-for-a-richer-trick:
  en: "{opening} Save {other}: it wins a later trick {often}, worth about {later} points against about {now} for this one."
  de: "{opening} Heb {other:acc} auf: Damit machst du {often} einen späteren Stich, und der bringt etwa {later} Augen, dieser hier etwa {now}."
shed-a-loser:
  en: "{opening} If you play {other}, you are left with {card}, which loses a later trick {risk}. That one costs about {later} points, and this one about {now}."
  de: "{opening} Spielst du {other:acc}, bleibt dir {card}, und damit gibst du {risk} einen späteren Stich ab. Der kostet etwa {later} Augen, dieser hier etwa {now}."
keep-a-guard:
  en: "{opening} Keep {other} as a guard for {guarded}: with it, {guarded} reaches your side {often}; without, {seldom}."
  de: "{opening} Behalte {other:acc} als Schutz: So bringst du {guarded:acc} {often} heim, sonst {seldom}."
keep-a-stopper:
  en: "{opening} Keep {other} as a guard for {guarded}: with it, {guarded} wins a trick {often}; without, {seldom}."
  de: "{opening} Behalte {other:acc} als Schutz: So macht {guarded} {often} einen Stich, sonst {seldom}."
drive-out:
  en: "{opening} It may drive out {top}, the only card of the suit above {third}. That then wins a trick {often}; after {other}, {seldom}."
  de: "{opening} Das kann {top:acc} herauslocken, und dann steht {third} am höchsten: Damit machst du {often} einen Stich, nach {other:dat} {seldom}."
force-out-a-top-trump:
  en: "{opening} To beat it, an opponent has to spend {tops:or}. That happens {often}; after {other}, {seldom}."
  de: "{opening} Wer drüber will, muss {tops:or,acc} hergeben. Das passiert {often}, nach {other:dat} {seldom}."
spare-a-top-trump:
  en: "{opening} After {other}, someone on your side spends {tops:or} on this trick {often}; after {card}, {seldom}."
  de: "{opening} Nach {other:dat} gibt jemand aus deiner Partei {often} {tops:or,acc} für diesen Stich her, nach {card:dat} {seldom}."

# Trumping

make-a-void:
  en: "{opening} {card} is your last {suit:adj} card: without it you trump a later {suit:adj} trick {often}; after {other}, {seldom}."
  de: "{opening} {card} ist deine letzte Karte in {suit}: Danach bist du frei und stichst die Farbe {often}, nach {other:dat} {seldom}."
free-to-smear:
  en: "{opening} Without a trump you are free to add {third} to a trump trick of your side. It then reaches your side {often}; after {other}, {seldom}."
  de: "{opening} Ohne Trumpf darfst du {third:acc} auch in einen Trumpfstich deiner Partei schmieren. So bringst du {third:pron,acc} {often} heim, nach {other:dat} {seldom}."
draw-before-the-winner:
  en: "{opening} Draw trumps first: if you lead {other} now, the opponents trump {third} {often}; after a round of trumps, {seldom}."
  de: "{opening} Zieh zuerst Trumpf: Spielst du jetzt {other:acc} aus, stechen die Gegner {third:acc} {often}, nach einer Trumpfrunde {seldom}."
trumps-first:
  en: "{opening} Draw trumps first: after {other}, the opponents win a trick by trumping {often}; after a round of trumps, {seldom}."
  de: "{opening} Zieh zuerst Trumpf: Nach {other:dat} stechen die Gegner {often} eine Farbe, nach einer Trumpfrunde {seldom}."
keep-trumps-for-trumping:
  en: "{opening} Your side needs its trumps for the other suits: it wins a trick by trumping {often}, but {seldom} if you lead {other}."
  de: "{opening} Deine Partei braucht ihre Trümpfe zum Stechen: So sticht sie {often} eine Farbe, nach {other:dat} {seldom}."
too-few-to-draw:
  en: "{opening} Your side has too few trumps to draw theirs with {other}: an opponent holds at least as many as anyone on your side {often}."
  de: "{opening} Zum Ziehen mit {other:dat} reichen die Trümpfe nicht: Ein Gegner hat {often} mindestens so viele wie jeder aus deiner Partei."
outranked:
  en: "{opening} Every trump that is still out beats yours, so {other} gives the opponents the trick {often}."
  de: "{opening} Alle Trümpfe, die noch draußen sind, stehen über deinen: Spielst du {other:acc}, geht der Stich {often} an die Gegner."
seldom-caught:
  en: "{opening} Seeking with {other} promises little here: your side trumps {called} {seldom}."
  de: "{opening} Mit {other:dat} zu suchen bringt hier wenig: Deine Partei sticht {called:acc} {seldom}."
cost-declarer-a-trump:
  en: "{opening} {card} costs {who} a trump {often}, and {other} {seldom}."
  de: "{opening} {card} kostet {who:acc} {often} einen Trumpf, {other} {seldom}."

# Who leads next

lead-next:
  en: "{opening} You want the lead, to go on with {third}. {card} gets it for you {often}, and {other} {seldom}."
  de: "{opening} Du willst ans Ausspiel, um {third:acc} nachzuspielen. Mit {card:dat} kommst du {often} dran, mit {other:dat} {seldom}."
leave-the-lead:
  en: "{opening} With {other} you would have to lead the next trick yourself {often}. It is better to see the others’ cards first."
  de: "{opening} Mit {other:dat} müsstest du {often} selbst wieder ausspielen. Besser, du siehst erst, was die anderen bringen."

# Bettel, Ramsch and leaster

get-the-needed-trick:
  en: "{opening} You need one trick to win a leaster. After {card} you get one {often}; after {other}, {seldom}."
  de: "{opening} Für den Leaster brauchst du einen Stich. Nach {card:dat} bekommst du {often} einen, nach {other:dat} {seldom}."
stay-out-of-the-trick:
  en: "{opening} You do not want this trick, and {other} would win it {often}."
  de: "{opening} Diesen Stich willst du nicht, und mit {other:dat} bekämst du ihn {often}."
shed-points:
  en: "{opening} If you play {other} and keep {card}, its {points} points end up with you {often}; played now, {seldom}."
  de: "{opening} Spielst du {other:acc} und behältst {card:acc}, landen die {points} Augen {often} bei dir, jetzt {seldom}."
shed-points-elsewhere:
  en: "{opening} Played now, {other} leaves you with its {points} points {often}; if you wait, {seldom}."
  de: "{opening} Spielst du {other:acc} jetzt, landen die {points} Augen {often} bei dir, später {seldom}."
shed-a-winner:
  en: "{opening} If you keep {card}, it wins you an unwanted trick {often}; {other}, {seldom}."
  de: "{opening} Behältst du {card:acc}, machst du damit {often} ungewollt einen Stich, mit {other:dat} {seldom}."
take-it-while-cheap:
  en: "{opening} Kept, {card} wins a later trick {often}, and that one costs about {later} points against about {now} for this one."
  de: "{opening} Behältst du {card:acc}, bekommst du damit {often} einen späteren Stich, und der kostet etwa {later} Augen, dieser hier etwa {now}."
keep-a-way-out:
  en: "{opening} Keep {other} to stay under with. Without it, {third} wins you an unwanted trick {often}; with it, {seldom}."
  de: "{opening} Behalte {other:acc}, um darunter bleiben zu können. Sonst machst du mit {third:dat} {often} ungewollt einen Stich, so {seldom}."
leave-him-the-trick:
  en: "{opening} One trick beats the Bettel. After {card}, {who} has to take this one {often}; after {other}, {seldom}."
  de: "{opening} Ein Stich, und der Bettel ist verloren. Nach {card:dat} muss {who} diesen {often} nehmen, nach {other:dat} {seldom}."
keep-a-low-card:
  en: "{opening} Keep {other}: {who} has to take the trick in which it falls {often}. With {card} that works {seldom}."
  de: "{opening} Behalte {other:acc}: Spielst du diese Karte später, muss {who} den Stich {often} nehmen. Mit {card:dat} gelingt das {seldom}."

# No hint gives these, but saved games hold them.

stronger-lead:
  en: "{opening} If you lead {card}, your side takes the trick {often} and stays on lead. With {other} that happens {seldom}."
  de: "{opening} Mit {card:dat} macht deine Partei den Stich {often} und bleibt am Ausspiel. Mit {other:dat} gelingt das {seldom}."
make-sure-of-the-trick:
  en: "{opening} After {other}, the opponents take this trick {risk}. With {card} it is safely yours. {outlook}. {score}."
  de: "{opening} Nach {other:dat} machen die Gegner den Stich {risk}. Mit {card:dat} ist er euch sicher. {outlook}. {score}."
go-high-enough:
  en: "{opening} {other} is too low: the opponents beat it and take the trick {often}. Against {card} they manage that {seldom}."
  de: "{opening} {other} ist zu niedrig: Die Gegner gehen drüber und machen den Stich {often}. Gegen {card:acc} schaffen sie das {seldom}."
give-no-points:
  en: "Play {card}, which is worth no points. {holder}. The opponents take this trick {risk}, so keep {other} and its {dear} points out of it."
  de: "Gib {card:acc}, eine Karte ohne Augen. {holder}. Die Gegner machen den Stich {risk}, also behalte {other:acc} mit {dear} Augen."
give-few-points:
  en: "Play {card}. {holder}. The opponents take this trick {risk}, so give them {points} points and not the {dear} of {other}."
  de: "Gib {card:acc}. {holder}. Die Gegner machen den Stich {risk}, also gib ihnen {points} Augen statt {dear} mit {other:dat}."
ours-without-help:
  en: "{opening} Your side takes this trick {often} even so, and {other} would be a trump spent for little."
  de: "{opening} Deine Partei macht den Stich auch so {often}; {other} wäre ein verschenkter Trumpf."
keep-the-top-trump:
  en: "{opening} Nobody else has a trump above {other}, so there is no hurry: it still wins a later trick {often}."
  de: "{opening} Über {other:dat} hat niemand sonst einen Trumpf, es eilt also nicht: Du machst damit {often} noch einen späteren Stich."
protect-points:
  en: "{opening} Think of {third} in your hand. After {card}, its points end up with your side {often}; after {other}, {seldom}."
  de: "{opening} Denk an {third:acc} in deinem Blatt. Nach {card:dat} bringst du diese Augen {often} heim, nach {other:dat} {seldom}."
set-up-a-winner:
  en: "{opening} Think of {third} in your hand. After {card}, it wins a trick {often}; after {other}, {seldom}."
  de: "{opening} Denk an {third:acc} in deinem Blatt. Nach {card:dat} machst du damit {often} einen Stich, nach {other:dat} {seldom}."
protect-the-called-card:
  en: "{opening} The called card, {third}, has yet to get home. After {card}, your side gets it {often}; after {other}, {seldom}."
  de: "{opening} {third} ist gerufen und noch nicht daheim. Nach {card:dat} bekommt {third:pron,acc} deine Partei {often}, nach {other:dat} {seldom}."
catch-the-called-card:
  en: "{opening} You may still catch the called card, {third}. After {card}, your side gets it {often}; after {other}, {seldom}."
  de: "{opening} {third} ist gerufen und lässt sich vielleicht fangen. Nach {card:dat} bekommt {third:pron,acc} deine Partei {often}, nach {other:dat} {seldom}."
win-points-still-out:
  en: "{opening} {third} has not been played yet. After {card}, its points go to your side {often}; after {other}, {seldom}."
  de: "{opening} {third} ist noch nicht gefallen. Nach {card:dat} gehen diese Augen {often} an deine Partei, nach {other:dat} {seldom}."
take-the-lead:
  en: "{opening} You want to lead the next trick yourself. {card} gives you the lead {often}, {other} {seldom}."
  de: "{opening} Den nächsten Stich solltest du selbst anspielen. Mit {card:dat} kommst du {often} dran, mit {other:dat} {seldom}."
allow-for-a-card:
  en: "{opening} It depends on where {third} is. {often}, {who} holds it, and that is mainly when {other} does worse than {card}."
  de: "{opening} Es kommt darauf an, wo {third} sitzt. {often} hat {who} {third:pron,acc}, und vor allem dann ist {other} schlechter als {card}."
allow-for-a-void:
  en: "{opening} {often}, {who} has no {suit} left, and that is mainly when {other} does worse than {card}."
  de: "{opening} {often} ist {who} in {suit} frei, und vor allem dann ist {other} schlechter als {card}."
take-fewer-points:
  en: "{opening} With {other} you take this trick {risk}, and add {extra} more points to it yourself."
  de: "{opening} Mit {other:dat} bekommst du den Stich {risk} und gibst selbst {extra} Augen mehr hinein."
shed-points-later:
  en: "{opening} Think of {third} in your hand. After {other}, its points end up with you {often}; after {card}, {seldom}."
  de: "{opening} Denk an {third:acc} in deinem Blatt. Nach {other:dat} landen diese Augen {often} bei dir, nach {card:dat} {seldom}."
avoid-the-blind:
  en: "{opening} The last trick gets the blind and its points. After {other} you take it {often}; after {card}, {seldom}."
  de: "{opening} Zum letzten Stich gehört der Blinde mit seinen Augen. Nach {other:dat} machst du ihn {often}, nach {card:dat} {seldom}."
friend-may-trump:
  en: "{opening} Someone on your side has no {suit} and wins by trumping {often}. After {other}, your side gets the trick {seldom}."
  de: "{opening} Jemand aus deiner Partei ist {often} in {suit} frei und sticht. Nach {other:dat} macht deine Partei den Stich {seldom}."

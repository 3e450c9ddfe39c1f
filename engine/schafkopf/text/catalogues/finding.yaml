# Why {card} is better than {other}. The {opening} is the advice, or what {other} costs.

equal-cards:
  en: "{opening} {twins}"
  de: "{opening} {twins}"

# The open trick

would-be-trumped:
  en: "{opening} If you lead {other}, an opponent trumps it {risk}. With {card}, your side takes the trick {often}."
  de: "{opening} Spielst du {other:acc} aus, sticht {risk} ein Gegner. Mit {card:dat} macht deine Partei den Stich {often}."
friend-may-trump:
  en: "{opening} Someone on your side may have no {suit}, and wins this trick with a trump {often}. After {other}, your side gets the trick {seldom}."
  de: "{opening} Jemand aus deiner Partei kann in {suit} frei sein und holt den Stich {often} mit Trumpf. Nach {other:dat} bekommt ihr ihn {seldom}."
stronger-lead:
  en: "{opening} If you lead {card}, your side takes the trick {often} and stays on lead. With {other} that happens {seldom}."
  de: "{opening} Mit {card:dat} macht deine Partei den Stich {often} und bleibt am Ausspiel. Mit {other:dat} gelingt das {seldom}."
make-sure-of-the-trick:
  en: "{opening} After {other}, the opponents take this trick {risk}. With {card} it is safely yours. {outlook}. {score}."
  de: "{opening} Nach {other:dat} machen die Gegner den Stich {risk}. Mit {card:dat} ist er euch sicher. {outlook}. {score}."
go-high-enough:
  en: "{opening} {other} is too low: the opponents beat it and take the trick {often}. Against {card} they manage that {seldom}."
  de: "{opening} {other} ist zu niedrig: Die Gegner gehen drüber und machen den Stich {often}. Gegen {card:acc} schaffen sie das {seldom}."
fight-for-the-trick:
  en: "{opening} This trick is worth going over for: with {card} your side takes it {often}. If you stay under with {other}, it does so {seldom}."
  de: "{opening} Um diesen Stich lohnt es sich zu kämpfen: Mit {card:dat} macht ihn deine Partei {often}. Bleibst du mit {other:dat} darunter, gelingt das {seldom}."
shut-out-fat-cards:
  en: "{opening} {other} is so low that an opponent wins the trick with a ten or {ace:a} {often}, and so brings those points home. After {card} that happens {seldom}."
  de: "{opening} {other} ist so niedrig, dass ein Gegner den Stich {often} mit einer Zehn oder {ace:a,dat} macht und diese Augen heimbringt. Nach {card:dat} passiert das {seldom}."

# Your own points

hold-points-back:
  en: "{opening} Played now, {other} gives its {points} points to the opponents {often}. If you keep it, they get it {seldom}."
  de: "{opening} Spielst du {other:acc} jetzt, gehen die {points} Augen {often} an die Gegner. Behältst du {other:pron,acc}, passiert das {seldom}."
give-no-points:
  en: "Play {card}, which is worth no points. {holder}. The opponents take this trick {risk}, so keep {other} and its {dear} points out of it."
  de: "Gib {card:acc}, eine Karte ohne Augen. {holder}. Die Gegner machen den Stich {risk}, also behalte {other:acc} mit {dear} Augen."
give-few-points:
  en: "Play {card}. {holder}. The opponents take this trick {risk}, so give them {points} points and not the {dear} of {other}."
  de: "Gib {card:acc}. {holder}. Die Gegner machen den Stich {risk}, also gib ihnen {points} Augen statt {dear} mit {other:dat}."
give-less:
  en: "{opening} {other} would put {extra} more points into a trick that the opponents take {risk}."
  de: "{opening} Mit {other:dat} gibst du {extra} Augen mehr in einen Stich, den die Gegner {risk} machen."
bring-points-home:
  en: "{opening} Played now, {card} brings its {points} points to your side {often}. If you play {other} and wait, it gets home {seldom}."
  de: "{opening} Jetzt bringst du die {points} Augen {often} heim. Spielst du {other:acc} und wartest mit {card:dat}, gelingt das {seldom}."
save-the-exposed-card:
  en: "{opening} {card} is in more danger than {other}. If you keep it, the opponents get it {often}; {other} they would get {seldom}."
  de: "{opening} {card} ist stärker gefährdet als {other}. Behältst du {card:pron,acc}, geht {card:pron} {often} an die Gegner, {other} dagegen {seldom}."

# The card that you keep

keep-a-winner:
  en: "{opening} Keep {other}: it wins a later trick {often}. {card} would do so {seldom}."
  de: "{opening} Behalte {other:acc}: Damit machst du später {often} einen Stich, mit {card:dat} dagegen {seldom}."
wait-for-a-richer-trick:
  en: "{opening} Save {other}. It wins a later trick {often}, and that one is worth about {later} points on average, against about {now} for this one."
  de: "{opening} Heb {other:acc} auf. Damit machst du {often} einen späteren Stich, und der bringt im Schnitt etwa {later} Augen, dieser hier etwa {now}."
would-be-wasted:
  en: "{opening} {other} may be beaten here: it wins this trick {seldom}. Kept, it wins a later one {often}."
  de: "{opening} {other} kann hier überstochen werden und hält den Stich {seldom}. Später machst du damit {often} einen."
ours-without-help:
  en: "{opening} Your side takes this trick {often} even so, and {other} would be a trump spent for little."
  de: "{opening} Deine Partei macht den Stich auch so {often}; {other} wäre ein verschenkter Trumpf."
keep-the-top-trump:
  en: "{opening} Nobody else has a trump above {other}, so there is no hurry: it still wins a later trick {often}."
  de: "{opening} Über {other:dat} hat niemand sonst einen Trumpf, es eilt also nicht: Du machst damit {often} noch einen späteren Stich."
keep-a-guard:
  en: "{opening} {other} guards {guarded}. If you keep both, your side gets {guarded} {often}; without the guard, {seldom}."
  de: "{opening} {other} schützt {guarded:acc}. Behältst du beide, bringst du {guarded:acc} {often} heim, ohne den Schutz {seldom}."
keep-a-stopper:
  en: "{opening} {other} guards {guarded}. If you keep both, {guarded} wins a trick {often}; without the guard, {seldom}."
  de: "{opening} {other} schützt {guarded:acc}. Behältst du beide, macht {guarded} {often} einen Stich, ohne den Schutz {seldom}."

# Trumping

make-a-void:
  en: "{opening} {card} is your last {suit:adj} card. Without it you win a later {suit:adj} trick with a trump {often}; after {other}, {seldom}."
  de: "{opening} {card} ist deine letzte Karte in {suit}. Danach bist du frei und stichst die Farbe {often}, nach {other:dat} dagegen {seldom}."
trumps-first:
  en: "{opening} Draw trumps first. After {other}, the opponents win a trick by trumping {often}; after a trump lead, {seldom}."
  de: "{opening} Zieh zuerst Trumpf. Nach {other:dat} stechen die Gegner {often} eine Farbe weg, nach einer Trumpfrunde {seldom}."
keep-trumps-for-trumping:
  en: "{opening} Your side needs its trumps for the other suits. It wins a trick by trumping {often}; if you spend {other} now, {seldom}."
  de: "{opening} Deine Partei braucht ihre Trümpfe zum Stechen. So sticht sie {often} eine Farbe; gibst du {other:acc} jetzt her, dann {seldom}."
cost-declarer-a-trump:
  en: "{opening} {card} costs {who} a trump {often}. {other} does so {seldom}."
  de: "{opening} {card} kostet {who:acc} {often} einen Trumpf, {other} dagegen {seldom}."

# A third card

protect-points:
  en: "{opening} Think of {third} in your hand. After {card}, its points end up with your side {often}; after {other}, {seldom}."
  de: "{opening} Denk an {third:acc} in deinem Blatt. Nach {card:dat} bringst du diese Augen {often} heim, nach {other:dat} {seldom}."
set-up-a-winner:
  en: "{opening} Think of {third} in your hand. After {card}, it wins a trick {often}; after {other}, {seldom}."
  de: "{opening} Denk an {third:acc} in deinem Blatt. Nach {card:dat} machst du damit {often} einen Stich, nach {other:dat} {seldom}."
protect-the-called-card:
  en: "{opening} The called card, {third}, has yet to get home. After {card}, your side gets it {often}; after {other}, {seldom}."
  de: "{opening} {third} ist gerufen und noch nicht daheim. Nach {card:dat} geht {third:pron} {often} an deine Partei, nach {other:dat} {seldom}."
catch-the-called-card:
  en: "{opening} You may still catch the called card, {third}. After {card}, your side gets it {often}; after {other}, {seldom}."
  de: "{opening} {third} ist gerufen und lässt sich vielleicht fangen. Nach {card:dat} geht {third:pron} {often} an deine Partei, nach {other:dat} {seldom}."
win-points-still-out:
  en: "{opening} {third} has not been played yet. After {card}, its points go to your side {often}; after {other}, {seldom}."
  de: "{opening} {third} ist noch nicht gefallen. Nach {card:dat} gehen diese Augen {often} an deine Partei, nach {other:dat} {seldom}."

# Who leads next

take-the-lead:
  en: "{opening} You want to lead the next trick yourself. {card} gives you the lead {often}, {other} {seldom}."
  de: "{opening} Den nächsten Stich solltest du selbst anspielen. Mit {card:dat} kommst du {often} dran, mit {other:dat} {seldom}."
leave-the-lead:
  en: "{opening} It is better that someone else leads the next trick. {other} puts you on lead {often}, {card} {seldom}."
  de: "{opening} Den nächsten Stich spielt besser jemand anders an. Mit {other:dat} kommst du {often} selbst dran, mit {card:dat} {seldom}."

# How the cards may lie

allow-for-a-card:
  en: "{opening} It depends on where {third} is. {often}, {who} holds it, and that is mainly when {other} does worse than {card}."
  de: "{opening} Es kommt darauf an, wo {third} sitzt. {often} hat {who} {third:pron,acc}, und vor allem dann ist {other} schlechter als {card}."
allow-for-a-void:
  en: "{opening} {often}, {who} has no {suit} left, and that is mainly when {other} does worse than {card}."
  de: "{opening} {often} ist {who} in {suit} frei, und vor allem dann ist {other} schlechter als {card}."

# Bettel, Ramsch and leaster

get-the-needed-trick:
  en: "{opening} You need one trick to win a leaster. After {card} you get one {often}; after {other}, {seldom}."
  de: "{opening} Für den Leaster brauchst du einen Stich. Nach {card:dat} bekommst du {often} einen, nach {other:dat} {seldom}."
stay-out-of-the-trick:
  en: "{opening} You do not want this trick. {other} wins it {often}, {card} {seldom}."
  de: "{opening} Diesen Stich willst du nicht. Mit {other:dat} bekommst du ihn {often}, mit {card:dat} {seldom}."
shed-points:
  en: "{opening} If you play {other} and keep {card}, its {points} points end up with you {often}. Played now, they do so {seldom}."
  de: "{opening} Spielst du {other:acc} und behältst {card:acc}, landen die {points} Augen {often} bei dir. Jetzt passiert das {seldom}."
take-fewer-points:
  en: "{opening} With {other} you take this trick {risk}, and add {extra} more points to it yourself."
  de: "{opening} Mit {other:dat} bekommst du den Stich {risk} und gibst selbst {extra} Augen mehr hinein."
shed-a-winner:
  en: "{opening} If you keep {card}, it wins you an unwanted trick {often}. {other} does so {seldom}."
  de: "{opening} Behältst du {card:acc}, machst du damit {often} ungewollt einen Stich, mit {other:dat} dagegen {seldom}."
avoid-the-blind:
  en: "{opening} The last trick gets the blind and its points. After {other} you take it {often}; after {card}, {seldom}."
  de: "{opening} Zum letzten Stich gehört der Blinde mit seinen Augen. Nach {other:dat} machst du ihn {often}, nach {card:dat} {seldom}."
keep-a-way-out:
  en: "{opening} Think of {third} in your hand. After {other}, it wins you an unwanted trick {often}; after {card}, {seldom}."
  de: "{opening} Denk an {third:acc} in deinem Blatt. Nach {other:dat} machst du damit {often} ungewollt einen Stich, nach {card:dat} {seldom}."
shed-points-later:
  en: "{opening} Think of {third} in your hand. After {other}, its points end up with you {often}; after {card}, {seldom}."
  de: "{opening} Denk an {third:acc} in deinem Blatt. Nach {other:dat} landen diese Augen {often} bei dir, nach {card:dat} {seldom}."
leave-him-the-trick:
  en: "{opening} One trick beats the Bettel. After {card}, {who} has to take this one {often}; after {other}, {seldom}."
  de: "{opening} Ein Stich, und der Bettel ist verloren. Nach {card:dat} muss {who} diesen {often} nehmen, nach {other:dat} {seldom}."
keep-a-low-card:
  en: "{opening} Keep {other}: {who} has to take the trick in which it falls {often}. With {card} that works {seldom}."
  de: "{opening} Behalte {other:acc}: Spielst du diese Karte später, muss {who} den Stich {often} nehmen. Mit {card:dat} gelingt das {seldom}."

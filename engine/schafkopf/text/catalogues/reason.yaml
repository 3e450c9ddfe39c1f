# One entry for each rule of thumb, addressed to the player who moves. First, the stakes

double:
  en: "Double. Among your first {count} cards you have {trumps}: this is likely to become a strong hand."
  de: "Leg. Schon in den ersten {count} Karten hast du {trumps}: Das wird wohl ein starkes Blatt."
no-double:
  en: "Do not double. Among your first {count} cards you have {trumps}. Doubling takes nearly all trumps, and high ones."
  de: "Leg nicht. In den ersten {count} Karten hast du {trumps}. Zum Legen brauchst du fast nur Trümpfe, und zwar hohe."
kontra:
  en: "Say “{call}”. {hand} With that you will probably beat the game."
  de: "Sag „{call}“. {hand} Damit bringst du das Spiel wahrscheinlich zu Fall."
retour:
  en: "Say “{call}”. {hand} That should win even against a strong opponent."
  de: "Sag „{call}“. {hand} Das sollte auch gegen einen starken Gegner reichen."
no-kontra:
  en: "Say nothing. You have {trumps}: not enough to expect that {who} will lose."
  de: "Sag nichts. Du hast {trumps}: zu wenig, um damit zu rechnen, dass {who} verliert."
no-retour:
  en: "Do not double again. {who} has just claimed a strong hand, and you have {trumps}: not enough to be confident."
  de: "Verdopple nicht noch einmal. {who} hat eben ein starkes Blatt angekündigt, und du hast {trumps}: Das ist nicht sicher genug."
said-it-once:
  en: "Leave it at that. You have doubled once on these cards, and the other side is still confident."
  de: "Lass es dabei. Du hast mit diesen Karten schon verdoppelt, und die Gegenpartei ist sich trotzdem sicher."
no-kontra-in-bettel:
  en: "Say nothing. A Bettel turns on one weak suit, and a single hand cannot tell how that lies."
  de: "Sag nichts. Ein Bettel hängt an einer einzigen schwachen Farbe, und wie die verteilt ist, siehst du deinem Blatt nicht an."
kontra-against-tout:
  en: "Say “{call}”. Nothing beats {top}, and one trick is enough against a Tout."
  de: "Sag „{call}“. {top:acc} schlägt niemand, und gegen einen Tout genügt ein Stich."
no-kontra-against-tout:
  en: "Say nothing. Double a Tout only with a trick that cannot fail, such as {top}."
  de: "Sag nichts. Einen Tout verdoppelst du nur mit einem todsicheren Stich, etwa mit {top:dat}."

# The auction

volunteer:
  en: "Say that you want to play: your hand is worth {game:a}. {merits}"
  de: "Sag, dass du spielen möchtest: Dein Blatt reicht für {game:a,acc}. {merits}"
pass-few-trumps:
  en: "Pass. You have {trumps}: too few to play."
  de: "Passe. Du hast {trumps}: zu wenig für ein Spiel."
  american:
    en: "Pass. You have {trumps}: too few to pick."
    de: "Passe. Du hast {trumps}: zu wenig, um den Blinden zu nehmen."
pass-weak-sauspiel:
  en: "Pass. You have {trumps}. For a Sauspiel that takes more high trumps, or more help from side {ace:pl} and missing suits."
  de: "Passe. Du hast {trumps}. Für ein Sauspiel bräuchtest du dazu mehr hohe Trümpfe, {ace:pl} oder freie Farben."
pass-gesperrt:
  en: "Pass. You can call no {ace}, so you would have to play alone. {why}"
  de: "Passe. Du bist gesperrt und müsstest allein spielen. {why}"
pass-behind-a-volunteer:
  en: "Pass. {who} already wants to play, so you would need at least {level:a}. {why}"
  de: "Passe. {who} möchte schon spielen, du bräuchtest also mindestens {level:a,acc}. {why}"
raise:
  en: "Name {level:a}, the lowest rank that outbids. Your hand is worth {game:a}. {merits}"
  de: "Nenne {level:a,acc}, mehr braucht es vorerst nicht. Dein Blatt reicht für {game:a,acc}. {merits}"
hold:
  en: "Hold: at equal rank the earlier seat plays, and your hand is worth {game:a}. {merits}"
  de: "Spiel selbst: Bei gleichem Rang hast du den Vortritt, und dein Blatt reicht für {game:a,acc}. {merits}"
must-bid:
  en: "Name {level:a}. You wanted to play, so you may not pass now, and this is the least you can name."
  de: "Nenne {level:a,acc}. Du wolltest spielen und darfst jetzt nicht passen; weniger geht nicht."
give-way:
  en: "Pass. To stay in you would have to play at least {level:a}. {why}"
  de: "Passe. Sonst müsstest du mindestens {level:a,acc} spielen. {why}"
nothing-ranks-higher:
  en: "You have to pass: no game ranks higher."
  de: "Du musst passen: Ein höheres Spiel gibt es nicht."
announce:
  en: "Play {game:a}. {merits}"
  de: "Spiel {game:a,acc}. {merits}"
announce-least-bad:
  en: "Play {game:a}. Your hand is not really worth any game that is open to you, but this one comes closest."
  de: "Spiel {game:a,acc}. Eigentlich reicht dein Blatt für keines der Spiele, die dir bleiben, aber für dieses noch am ehesten."
call-the-only-sow:
  en: "Play a Sauspiel and call {called}. It is the only {ace} that you may call."
  de: "Spiel ein Sauspiel und ruf {called:acc}. Etwas anderes darfst du nicht rufen."
call-the-shortest-suit:
  en: "Call {called}. Of the suits you may call, {suit} is your shortest, with only {cards}. So the {ace} is least likely to be trumped."
  de: "Ruf {called:acc}. Von den rufbaren Farben ist {suit} deine kürzeste: Du hast nur {cards:acc}. So wird {called:pron} am seltensten gestochen."
call-for-points:
  en: "Call {called}. No suit that you may call is shorter, and your partner’s {ace} can bring {card} home."
  de: "Ruf {called:acc}. Keine rufbare Farbe ist bei dir kürzer, und auf diesen Stich kannst du {card:acc} heimbringen."
call-any-short-suit:
  en: "Call {called}. No suit that you may call is shorter, and in a short suit the {ace} is seldom trumped."
  de: "Ruf {called:acc}. Keine rufbare Farbe ist bei dir kürzer, und in einer kurzen Farbe wird {called:pron} seltener gestochen."

# Picking, calling and burying

pick:
  en: "Pick. {hand} That is enough, and the blind may add to it."
  de: "Nimm den Blinden. {hand} Das reicht, und der Blinde kann noch mehr bringen."
pick-late:
  en: "Pick. {hand} It is close, but {passed} {passed:player has|players have} passed, so strong hands against you are less likely."
  de: "Nimm den Blinden. {hand} Das ist knapp, aber vor dir {passed:hat|haben} schon {passed} Spieler gepasst: Starke Gegner sind also seltener."
pass-low-trumps:
  en: "Pass. You have {trumps}: enough in number, but too low to pick."
  de: "Passe. Du hast {trumps}: Die Zahl würde reichen, aber sie sind zu niedrig."
alone-for-want-of-a-call:
  en: "You have to play alone: the rules leave you no partner to call."
  de: "Du musst allein spielen: Nach den Regeln kannst du keinen Partner rufen."
keep-the-jack-secret:
  en: "Name {JD} as partner, although you have it yourself. You are alone either way, and like this the others do not know it."
  de: "Spiel mit {JD:dat}, obwohl du {JD:pron,acc} selbst hast. Allein bist du ohnehin, aber so wissen es die anderen nicht."
go-alone:
  en: "Go alone. You keep {trumps}: you should not need a partner, and alone you win twice as much."
  de: "Spiel allein. Du behältst {trumps}: Einen Partner brauchst du wohl nicht, und allein gewinnst du das Doppelte."
play-with-the-jack:
  en: "Play with {JD}. Its holder helps you, which is much safer than going alone against four."
  de: "Spiel mit {JD:dat}. Wer {JD:pron,acc} hat, hilft dir, und das ist viel sicherer als allein gegen vier."
call-under:
  en: "Call {called} under. You hold no fail suit without its {ace}, so this is your only way to a partner."
  de: "Ruf {called:acc} verdeckt. Du hast keine Fehlfarbe, in der dir {ace:the} fehlt, also kommst du nur so zu einem Partner."
call-a-ten:
  en: "Call {called}. You have all three fail {ace:pl}, so a ten finds your partner."
  de: "Ruf {called:acc}. Du hast alle drei Fehl-{ace:pl}, also bringt dir eine Zehn den Partner."
call-the-only-card:
  en: "Call {called}. It is the only card that you may call."
  de: "Ruf {called:acc}. Eine andere Karte darfst du nicht rufen."
call-to-suit-the-bury:
  en: "Call {called}. That goes best with your bury: put away {bury}, and keep {hold} for the called suit."
  de: "Ruf {called:acc}. So kannst du am besten drücken: Leg {bury:acc} weg und behalte {hold:acc} für die Ruffarbe."
bury-for-a-void:
  en: "Bury {cards}. Then you have no {suits:or} left and can trump there. {gain}"
  de: "Drück {cards:acc}. Dann bist du in {suits} frei und kannst dort stechen. {gain}"
bury-and-keep-trumps:
  en: "Bury {cards}, and keep all your trumps. {gain}"
  de: "Drück {cards:acc} und behalte alle Trümpfe. {gain}"
bury-trumps:
  en: "Bury {cards}. You have so few fail cards to spare that {trumps} must go. {gain}"
  de: "Drück {cards:acc}. Du kannst so wenige Fehlkarten entbehren, dass auch Trumpf weg muss. {gain}"
under-the-weakest:
  en: "Lay {card} under. The under card never wins, so use the card least likely to take a trick."
  de: "Leg {card:acc} verdeckt. Die verdeckte Karte sticht nie, also nimm die, die am wenigsten einen Stich verspricht."

# Forced cards

last-card:
  en: "Play {card}. It is your last card."
  de: "Spiel {card:acc}. Es ist deine letzte Karte."
only-trump:
  en: "You must play {card}. Trump was led, and it is your only trump."
  de: "Du musst {card:acc} zugeben. Trumpf ist angespielt, und du hast keinen anderen."
only-of-suit:
  en: "You must play {card}. It is your only card that follows {suit}."
  de: "Du musst {card:acc} zugeben. {suit} ist angespielt, und es ist deine einzige Karte dieser Farbe."
called-card-must-fall:
  en: "You must play {card}. It is the called card, and must fall on the first {suit:adj} lead."
  de: "Du musst {card:acc} zugeben. {card:pron} ist gerufen und muss fallen, sobald {suit} angespielt wird."
under-must-fall:
  en: "You must play your under card, {card}. It stands in for {suit}, the suit led."
  de: "Du musst deine verdeckte Karte zugeben, {card:acc}. Sie vertritt {suit}, die angespielte Farbe."
only-free-card:
  en: "You must play {card}: no other card is allowed. {rule}"
  de: "Du musst {card:acc} spielen: Keine andere Karte ist erlaubt. {rule}"

# Leading

draw-from-the-top:
  en: "Lead {card} to draw the opponents’ trumps. Nobody else has a higher one. {out}"
  de: "Spiel {card:acc} aus und zieh den Gegnern die Trümpfe. Niemand sonst hat einen höheren. {out}"
draw-trumps:
  en: "Lead {card} to draw trumps. {top} is still out, so do not risk a better card. {out}"
  de: "Spiel {card:acc} aus, um Trumpf zu ziehen. {top} ist noch draußen, also riskiere keine bessere Karte. {out}"
force-out-top-trump:
  en: "Lead {card}. Only {top} can beat it, and once that has fallen, {kept} is the highest trump."
  de: "Spiel {card:acc} aus. Nur {top} ist höher, und wenn {top:pron} fällt, hast du mit {kept:dat} den höchsten Trumpf."
lead-trump-for-declarer:
  en: "Lead {card}. Your partner {who} is probably long in trumps, so every round of trumps weakens the opponents more."
  de: "Spiel {card:acc} aus. Du spielst mit {who:dat}, und dort sitzen wohl die meisten Trümpfe: Jede Trumpfrunde schwächt vor allem die Gegner."
run-away:
  en: "Run away with {card}. You hold {count} cards of {suit}, so an opponent probably has none and would trump {called}."
  de: "Lauf mit {card:dat} davon. Du hast {count} Karten in {suit}, also ist wohl ein Gegner frei und würde {called:acc} stechen."
cash-after-trumps:
  en: "Lead {card}. The opponents have no trumps left, and nobody else has a higher card in {suit}."
  de: "Spiel {card:acc} aus. Die Gegner haben keinen Trumpf mehr, und niemand sonst hat in {suit} eine höhere Karte."
cash-a-sure-winner:
  en: "Lead {card}. Nobody else has a higher card in {suit}, and no opponent can trump it."
  de: "Spiel {card:acc} aus. Niemand sonst hat in {suit} eine höhere Karte, und kein Gegner kann stechen."
cash-top-card:
  en: "Lead {card} now. Only a trump can beat it, and that risk grows as {suit:adj} cards are thrown away."
  de: "Spiel {card:acc} jetzt aus. Nur ein Trumpf kann {card:pron,acc} schlagen, und die Gefahr wächst, je mehr {suit} abgeworfen wird."
ace-against-few-trumps:
  en: "Lead {card}. To beat it, {who} would have to spend one of only four trumps."
  de: "Spiel {card:acc} aus. Um {card:pron,acc} zu schlagen, müsste {who} einen von nur vier Trümpfen hergeben."
seek:
  en: "Lead {card} to seek {called}. It has to come out, so you learn who the partner is, and someone on your side may trump it."
  de: "Such mit {card:dat} {called:acc}. So erfährst du, wer der Partner ist, und vielleicht kann jemand aus deiner Partei stechen."
seek-with-points:
  en: "Lead {card} to seek {called}. You hold {count} cards of the suit, so someone on your side probably has none and can trump a fat trick."
  de: "Such mit {card:dat} {called:acc}. Du hast {count} Karten der Farbe, also ist wohl jemand aus deiner Partei frei und sticht einen fetten Stich."
make-declarer-trump:
  en: "Lead {card}. {who} has no {suit} and must spend a trump or let the trick go, with others still to play."
  de: "Spiel {card:acc} aus. {who} hat kein {suit} und muss einen Trumpf opfern oder den Stich laufen lassen, und danach kommt noch jemand."
long-suit-through-declarer:
  en: "Lead {card}, from your {count} cards of {suit}. {who} does not play last, and someone behind may be out of the suit and trump."
  de: "Spiel {card:acc} aus, von deinen {count} Karten in {suit}. {who} sitzt in der Mitte, und dahinter ist vielleicht jemand frei und sticht."
short-suit-to-declarer:
  en: "Lead {card}, from a short suit. {who} plays last, and is likelier to have to follow where you hold few cards."
  de: "Spiel {card:acc} aus, deine kurze Farbe. {who} sitzt hinten und muss eher zugeben, wo du wenige Karten hast."
lead-a-singleton:
  en: "Lead {card}, your only card of {suit}. After that you can trump the suit."
  de: "Spiel {card:acc} aus, deine einzige Karte in {suit}. Danach bist du frei und kannst die Farbe stechen."
set-up-a-suit:
  en: "Lead {card}. It gives little away and may bring out {top}, which makes the rest of your {suit} better."
  de: "Spiel {card:acc} aus. Das kostet wenig und lockt vielleicht {top:acc} heraus; dann ist dein übriges {suit} mehr wert."
defenders-lead-side-suits:
  en: "Lead {card}, a cheap side card. Leading trump would usually help the declarer."
  de: "Spiel {card:acc} aus, eine billige Farbkarte. Trumpf anzuspielen hilft meist nur dem Spielmacher."
  american:
    en: "Lead {card}, a cheap fail card. Leading trump would usually help the picker."
    de: "Spiel {card:acc} aus, eine billige Farbkarte. Trumpf anzuspielen hilft meist nur dem Picker."
lead-low:
  en: "Lead {card}, your lowest card of its suit. If the opponents take the trick, you have given them little."
  de: "Spiel {card:acc} aus, deine niedrigste Karte dieser Farbe. Geht der Stich an die Gegner, hast du wenig verschenkt."
trumps-are-yours:
  en: "Lead {card}. The opponents have no trumps left, so your side gets the trick."
  de: "Spiel {card:acc} aus. Die Gegner haben keinen Trumpf mehr, der Stich gehört also deiner Partei."
cash-top-trump:
  en: "Lead {card}. Nobody else has a higher trump, so the trick is yours."
  de: "Spiel {card:acc} aus. Niemand sonst hat einen höheren Trumpf, der Stich gehört also dir."
only-trumps-left:
  en: "Lead {card}. You have only trumps to lead, and {top} is still out, so start low."
  de: "Spiel {card:acc} aus. Du kannst nur Trumpf ausspielen, und {top} ist noch draußen: Fang also klein an."
least-to-lose:
  en: "Lead {card}. You have no good lead, and this one risks the least."
  de: "Spiel {card:acc} aus. Ein gutes Anspiel hast du nicht, und so riskierst du am wenigsten."

# Taking a trick

decide-the-game:
  en: "Take the trick with {card}. {outlook} {score}"
  de: "Nimm den Stich mit {card:dat}. {outlook} {score}"
take-with-top-of-suit:
  en: "Play {card}, the highest card left in its suit. {outlook} {score}"
  de: "Spiel {card:acc}, die höchste Karte, die von dieser Farbe noch im Spiel ist. {outlook} {score}"
take-with-points:
  en: "Go over with {card}, so that its own points count for you too. {outlook} {score}"
  de: "Geh mit {card:dat} drüber und bring so auch diese Augen heim. {outlook} {score}"
trump-with-points:
  en: "Trump with {card}, a fat trump that could be caught later. {outlook} {score}"
  de: "Stich mit {card:dat}, bevor dir dieser fette Trumpf abgejagt wird. {outlook} {score}"
trump-cheaply:
  en: "Trump with {card}: you cannot follow suit, and no lower card of yours gets on top. {outlook} {score}"
  de: "Stich mit {card:dat}: Du bist frei, und billiger kommst du nicht drüber. {outlook} {score}"
take-cheaply:
  en: "Go over with {card}, your lowest card that is high enough. {outlook} {score}"
  de: "Geh mit {card:dat} drüber, deiner niedrigsten Karte, die dafür reicht. {outlook} {score}"
take-with-only-winner:
  en: "Go over with {card}, your only card that is high enough. {outlook} {score}"
  de: "Geh mit {card:dat} drüber, keine andere deiner Karten reicht dafür. {outlook} {score}"
take-high:
  en: "Go in high with {card}: {low} would be easier to beat. {outlook}"
  de: "Geh mit {card:dat} hoch hinein: {low} wäre leichter zu schlagen. {outlook}"
take-and-keep-points:
  en: "Go over with {card}, and keep the points of {low} for another trick. {outlook}"
  de: "Geh mit {card:dat} drüber und heb {low:acc} für einen anderen Stich auf. {outlook}"
secure-the-trick:
  en: "Play {card} to make the trick safer. {ally} But an opponent behind you might beat {best}."
  de: "Sichere den Stich mit {card:dat} ab. {ally} Aber hinter dir könnte ein Gegner {best:acc} noch schlagen."
must-overtake:
  en: "Play {card}. {ally} Every card that you may play goes over it, so use the lowest."
  de: "Spiel {card:acc}. {ally} Du kommst mit jeder erlaubten Karte drüber, also nimm die niedrigste."

# Leaving a trick to others

smear:
  en: "Smear {card}. {ally} {outlook} {score}"
  de: "Schmier {card:acc}. {ally} {outlook} {score}"
  american:
    en: "Schmear {card}. {ally} {outlook} {score}"
    de: "Schmier {card:acc}. {ally} {outlook} {score}"
smear-in-hope:
  en: "Smear {card}, though it is a risk. {who:or} may be on your side and take the trick, and that is more likely than not."
  de: "Schmier {card:acc} auf Verdacht. Nach dir kommt noch {who:or}, und wahrscheinlich geht der Stich so an deine Partei."
  american:
    en: "Schmear {card}, though it is a risk. {who:or} may be on your side and take the trick, and that is more likely than not."
    de: "Schmier {card:acc} auf Verdacht. Nach dir kommt noch {who:or}, und wahrscheinlich geht der Stich so an deine Partei."
leave-to-friend:
  en: "Play {card}, and save your better cards. {ally}"
  de: "Gib {card:acc} und spar dir die besseren Karten. {ally}"
keep-for-later:
  en: "Play {card}. {ally} But {kept} may be of more use later than as a smear now."
  de: "Gib {card:acc}. {ally} Aber {kept} {kept:kann|können} dir später mehr nützen als jetzt als Schmier."
  american:
    en: "Play {card}. {ally} But {kept} may be of more use later than as a schmear now."
    de: "Gib {card:acc}. {ally} Aber {kept} {kept:kann|können} dir später mehr nützen als jetzt als Schmier."
too-risky-to-smear:
  en: "Play {card}. {ally} But the trick may well go to the opponents, so do not smear {kept:or}."
  de: "Gib {card:acc}. {ally} Der Stich kann aber gut noch an die Gegner gehen, also behalte {kept:acc}."
  american:
    en: "Play {card}. {ally} But the trick may well go to the opponents, so do not schmear {kept:or}."
    de: "Gib {card:acc}. {ally} Der Stich kann aber gut noch an die Gegner gehen, also behalte {kept:acc}."
make-a-void:
  en: "Discard {card}, your last card of {suit}. From now on you can trump that suit."
  de: "Wirf {card:acc} ab, deine letzte Karte in {suit}. Ab jetzt kannst du diese Farbe stechen."
withhold:
  en: "Play {card} and keep {called} back, as your long suit allows at this table. It might well be trumped now."
  de: "Gib {card:acc} zu und halte {called:acc} zurück; mit deiner langen Farbe darfst du das hier. {called:pron} würde jetzt leicht gestochen."
give-no-points:
  en: "Play {card}, which is worth nothing. You cannot beat {best}, so give no points away."
  de: "Gib {card:acc}. Über {best:acc} kommst du nicht, also verschenk keine Augen."
give-few-points:
  en: "Play {card}. You cannot beat {best}, and {points} points are the fewest that you can give."
  de: "Gib {card:acc}. Über {best:acc} kommst du nicht, und weniger als {points} Augen kannst du nicht hergeben."
keep-ten-guarded:
  en: "Play {card}. You cannot win the trick, and you need {guard} as a guard: without it {ten} could fall to the {ace}."
  de: "Gib {card:acc}. Den Stich bekommst du nicht, und {guard:acc} brauchst du als Schutz, sonst steht {ten} blank."
keep-the-better-card:
  en: "Play {card}. You cannot win the trick. {kept} would give away fewer points, but is worth more to you later."
  de: "Gib {card:acc}. Selbst stechen kannst du nicht. {kept} würde weniger Augen kosten, nützt dir aber später mehr."
would-be-beaten:
  en: "Play {card}, and keep {kept}. If you went over with it now, an opponent behind you would probably beat it."
  de: "Gib {card:acc} und behalte {kept:acc}. Gingst du jetzt damit drüber, würdest du wahrscheinlich überstochen."
shed-a-loser:
  en: "Throw away {card}, a likely loser, while it is cheap. With {points} points in it, the trick is not worth {kept}."
  de: "Spatz {card:acc} ab, solange es billig ist. Für {points} Augen im Stich ist {kept} zu schade."
save-strength:
  en: "Play {card}, and save {kept} for a better trick. This one has {points} points so far."
  de: "Gib {card:acc} und heb {kept:acc} für einen besseren Stich auf. In diesem liegen bisher {points} Augen."

# Tout

already-decided:
  en: "Play {card}, or any other card. The game is already decided, and points do not count in it."
  de: "Spiel {card:acc} oder irgendeine andere Karte. Das Spiel ist schon entschieden, und Augen zählen darin nicht."
tout-trumps-first:
  en: "Lead {card}, your highest trump. In a Tout play trumps first: the others must give up theirs, and then their guards."
  de: "Spiel {card:acc} aus, deinen höchsten Trumpf. Im Tout kommen die Trümpfe zuerst: Die anderen müssen ihre hergeben und dann abwerfen."
tout-best-side-card:
  en: "Lead {card}. You need every trick, and none of your cards has fewer above it."
  de: "Spiel {card:acc} aus. Du brauchst jeden Stich, und über keiner deiner Karten stehen weniger höhere."
tout-take-safely:
  en: "Take the trick with {card}, your lowest card that is sure to win it. You need every trick."
  de: "Nimm den Stich mit {card:dat}, deiner niedrigsten Karte, die ihn sicher macht. Du brauchst jeden Stich."
tout-take-high:
  en: "Play {card}, as high as you can. You need every trick, and this one is not safe."
  de: "Geh mit {card:dat} so hoch wie möglich. Du brauchst jeden Stich, und dieser ist nicht sicher."
tout-cannot-take:
  en: "Play {card}. None of your cards wins this trick, so the Tout is lost."
  de: "Gib {card:acc}. Keine deiner Karten macht diesen Stich, der Tout ist verloren."
tout-lead-long:
  en: "Lead {card}, from your longest suit. If {who} must follow, someone on your side may trump, and one trick is enough."
  de: "Spiel {card:acc} aus, deine längste Farbe. Muss {who} zugeben, sticht vielleicht ein Mitspieler, und ein Stich genügt."
tout-break:
  en: "Go over with {card}. {who} has already played, so this trick beats the Tout."
  de: "Geh mit {card:dat} drüber. {who} hat schon gespielt, mit diesem Stich fällt also der Tout."
tout-force-high:
  en: "Play {card}. {who} needs every trick and now has to beat it."
  de: "Spiel {card:acc}. {who} braucht jeden Stich und muss jetzt drüber."
tout-keep-stoppers:
  en: "Give up {card}, the card least likely to win a trick. Points do not count against a Tout; one trick does."
  de: "Gib {card:acc} her, damit machst du am wenigsten einen Stich. Gegen einen Tout zählen keine Augen, nur ein Stich."

# Bettel

bettel-lead-low:
  en: "Lead {card}. Of all your cards, it is the hardest for the others to stay under."
  de: "Spiel {card:acc} aus. Unter dieser Karte können die anderen am schwersten bleiben."
bettel-shed-danger:
  en: "Throw away {card}. You cannot follow suit, so get rid of the card most likely to win you a trick."
  de: "Wirf {card:acc} ab. Du bist frei, also werde die Karte los, mit der dir am ehesten ein Stich droht."
bettel-duck:
  en: "Play {card}, your highest card under {best}. Your lower ones stay for later."
  de: "Gib {card:acc} zu, deine höchste Karte unter {best:dat}. Die niedrigeren brauchst du noch."
bettel-cannot-duck:
  en: "Play {card}, your lowest. You cannot stay under {best}."
  de: "Gib {card:acc} zu, deine niedrigste. Unter {best:dat} kannst du nicht bleiben."
bettel-lead-under:
  en: "Lead {card}. {who} may still hold this suit, and may have to go over it."
  de: "Spiel {card:acc} aus. {who} hat die Farbe vielleicht noch und muss dann womöglich drüber."
bettel-pass-the-lead:
  en: "Lead {card}. {who} has none of your suits, so try to pass the lead to someone on your side."
  de: "Spiel {card:acc} aus. {who} hat keine deiner Farben mehr, also soll möglichst ein Mitspieler ans Ausspielen kommen."
bettel-keep-low-cards:
  en: "Throw away {card}. High cards only get in the way against a Bettel; the low ones do the work."
  de: "Wirf {card:acc} ab. Gegen einen Bettel stören hohe Karten nur, du brauchst die niedrigen."
bettel-leave-him-the-trick:
  en: "Stay under {best} with {card}. If {who} is left with the trick, the Bettel is lost."
  de: "Bleib mit {card:dat} unter {best:dat}. Behält {who} den Stich, ist der Bettel verloren."
bettel-stay-low:
  en: "Play {card}, and keep the trick as low as you can. {who} is still to play and wants to stay under it."
  de: "Gib {card:acc} zu und halte den Stich so niedrig wie möglich. {who} kommt noch und will darunter bleiben."
bettel-unload:
  en: "Get rid of {card}, your highest of the suit. {who} cannot be left with this trick anyway."
  de: "Werde {card:acc} los, deine höchste Karte der Farbe. Diesen Stich bekommt {who} ohnehin nicht."

# Ramsch and leaster

leaster-cheap-trick:
  en: "Go for the trick with {card}. You need one trick to win a leaster, and this one has only {points} points so far."
  de: "Greif mit {card:dat} nach dem Stich. Um einen Leaster zu gewinnen, brauchst du einen, und in diesem liegen bisher nur {points} Augen."
leaster-last-chance:
  en: "Go for the trick with {card}. Without a trick you cannot win a leaster, and few are left."
  de: "Greif mit {card:dat} nach dem Stich. Ohne Stich gewinnst du keinen Leaster, und es bleiben nur noch wenige."
lead-to-lose:
  en: "Lead {card}, and hope to lose the trick: points count against you. {count} higher {count:card|cards} of its kind may still be out."
  de: "Spiel {card:acc} aus, um den Stich abzugeben: Augen schaden dir. Bis zu {count} höhere {count:Karte ist|Karten sind} davon noch draußen."
unload-points:
  en: "Get rid of {card}. It does not beat {best}, so its {points} points go to someone else."
  de: "Werde {card:acc} los. Du bleibst damit unter {best:dat}, die {points} Augen bekommt also ein anderer."
duck:
  en: "Play {card}. It does not beat {best}, and later it might win you points that you do not want."
  de: "Gib {card:acc}. Jetzt bleibst du damit unter {best:dat}, später könntest du damit ungewollt Augen einfangen."
hope-to-be-overtaken:
  en: "Play {card}. You have to go over {best}, so stay low: someone behind you may go higher still."
  de: "Gib {card:acc}. Über {best:acc} musst du ohnehin, also bleib niedrig: Vielleicht geht hinter dir noch jemand drüber."
take-and-unload:
  en: "Play {card}. The trick is yours whatever you play, so use it to get rid of a high card without adding more points than you must."
  de: "Nimm {card:acc}. Der Stich bleibt dir ohnehin, also werde dabei eine hohe Karte los, ohne unnötig viele Augen dazuzulegen."

# One entry for each rule of thumb, addressed to the player who moves. First, the stakes

double:
  en: "Double. Among your first {count} cards you have {trumps}: this is likely to become a strong hand."
  de: "Leg. Schon in den ersten {count} Karten hast du {trumps}: Das wird wohl ein starkes Blatt."
no-double:
  en: "Do not double. Among your first {count} cards you have {trumps}. Doubling takes more high trumps."
  de: "Leg nicht. In den ersten {count} Karten hast du {trumps}. Zum Legen brauchst du mehr hohe Trümpfe."
kontra:
  en: "Say “{call}”. {hand}. With that your side will probably win."
  de: "Sag „{call}“. {hand}. Damit bringst du das Spiel wahrscheinlich zu Fall."
retour:
  en: "Say “{call}”. {hand}. That should win even against a strong opponent."
  de: "Sag „{call}“. {hand}. Das sollte auch gegen einen starken Gegner reichen."
no-kontra:
  en: "Say nothing. Your hand gives you {trumps}: not enough to expect that {who} will lose."
  de: "Sag nichts. Du hast {trumps}. Damit kannst du nicht erwarten, dass {who} verliert."
no-retour:
  en: "Say nothing. {who} has just claimed a strong hand, and yours gives you {trumps}: not enough to be confident."
  de: "Sag nichts. {who} hat eben ein starkes Blatt angekündigt. Du hast {trumps}: Das ist nicht sicher genug."
said-it-once:
  en: "Leave it at that. You have doubled once on these cards, and the other side is still confident."
  de: "Lass es dabei. Du hast mit diesen Karten schon verdoppelt, und die andere Partei ist sich trotzdem sicher."
no-kontra-in-bettel:
  en: "Say nothing. A Bettel turns on how one weak suit lies, and your own cards cannot tell you that."
  de: "Sag nichts. Beim Bettel kommt es darauf an, wie eine einzige schwache Farbe verteilt ist, und das siehst du deinem Blatt nicht an."
kontra-against-tout:
  en: "Say “{call}”. Nothing beats {top}, and one trick is enough against a Tout."
  de: "Sag „{call}“. Über {top:acc} kommt niemand, und gegen einen Tout genügt ein Stich."
no-kontra-against-tout:
  en: "Say nothing. Double a Tout only with a trick that cannot fail, such as {top}."
  de: "Sag nichts. Einen Tout verdoppelst du nur mit einem todsicheren Stich, etwa mit {top:dat}."

# The auction

volunteer:
  en: "Say that you want to play: your hand is worth {game:a}. {merits}."
  de: "Sag, dass du spielen möchtest: Dein Blatt reicht für {game:a,acc}. {merits}."
pass-few-trumps:
  en: "Pass. You have {trumps}: too few for a Sauspiel."
  de: "Sag „Weiter“. Du hast {trumps}: zu wenig für ein Sauspiel."
  american:
    en: "Pass. You have {trumps}: too few to pick."
    de: "Sag „Weiter“. Du hast {trumps}: zu wenig, um den Blinden zu nehmen."
pass-weak-sauspiel:
  en: "Pass. You have {trumps}. That falls short of a Sauspiel: you would need more or higher trumps, or more help in the side suits."
  de: "Sag „Weiter“. Du hast {trumps}. Für ein Sauspiel reicht das nicht: Du bräuchtest mehr oder höhere Trümpfe oder bessere Farben."
offer:
  en: "Offer a Hochzeit. {card} is your only trump, and whoever takes it is likely to be strong: better with that player than against."
  de: "Biete eine Hochzeit an. {card} ist dein einziger Trumpf, und wer ihn nimmt, ist meist stark: lieber mit ihm als gegen ihn."
nothing-to-offer:
  en: "You cannot offer a Hochzeit: that takes exactly one trump."
  de: "Du kannst keine Hochzeit anbieten: Dafür braucht man genau einen Trumpf."
play-rather-than-offer:
  en: "Offer no Hochzeit. Your hand is worth {game:a}, and after an offer you could not bid."
  de: "Biete keine Hochzeit an. Dein Blatt reicht für {game:a,acc}, und nach einem Angebot dürftest du nicht mehr melden."
take:
  en: "Take the card. {hand}. With one trump more, that is enough, although {who} will have none."
  de: "Nimm die Hochzeit. {hand}. Mit einem Trumpf mehr reicht das, auch wenn {who} dann keinen hat."
do-not-take:
  en: "Pass. You have {trumps}. Even with one more that is too weak, because {who} would have none to help you."
  de: "Sag „Weiter“. Du hast {trumps}. Auch mit einem mehr ist das zu schwach, denn {who} hätte keinen, um dir zu helfen."
nothing-to-give-back:
  en: "Pass. You hold only trumps, so you have no card that you may give back."
  de: "Sag „Weiter“. Du hast nur Trümpfe und damit keine Karte, die du zurückgeben darfst."
give-back-for-a-void:
  en: "Give back {card}. Then you have no {suit} left and can trump there."
  de: "Gib {card:acc} zurück. Dann bist du in {suit} frei und kannst dort stechen."
give-back-a-loser:
  en: "Give back {card}. In your hand it could lose a trick; your partner may get to add it to one of yours."
  de: "Gib {card:acc} zurück. Bei dir könnte die Karte einen Stich kosten; dein Partner kann sie vielleicht in einen deiner Stiche geben."
give-back-a-spare-card:
  en: "Give back {card}. It stays on your side, and you can best spare it."
  de: "Gib {card:acc} zurück. Die Karte bleibt in eurer Partei, und du kannst sie am ehesten entbehren."
pass-after-an-offer:
  en: "Pass. After the offer of a Hochzeit you could only play alone, at least {level:a}. {why}."
  de: "Sag „Weiter“. Nach dem Angebot einer Hochzeit könntest du nur allein spielen, mindestens {level:a,acc}. {why}."
pass-gesperrt:
  en: "Pass. You can call no {ace}, so you would have to play alone. {why}."
  de: "Sag „Weiter“. Du bist gesperrt und müsstest allein spielen. {why}."
pass-behind-a-volunteer:
  en: "Pass. {who} already wants to play, so you would need at least {level:a}. {why}."
  de: "Sag „Weiter“. {who} möchte schon spielen, du bräuchtest also mindestens {level:a,acc}. {why}."
raise:
  en: "Name {level:a}: that is enough for now, and you may still play higher. Your hand is worth {game:a}. {merits}."
  de: "Nenne {level:a,acc}: Das genügt vorerst, und höher spielen darfst du immer noch. Dein Blatt reicht für {game:a,acc}. {merits}."
hold:
  en: "Hold: at equal rank the earlier seat plays, and your hand is worth {game:a}. {merits}."
  de: "Spiel selbst: Bei gleichem Rang hast du den Vortritt, und dein Blatt reicht für {game:a,acc}. {merits}."
must-bid:
  en: "Name {level:a}. You wanted to play, so you may not pass now, and this is the least you can name."
  de: "Nenne {level:a,acc}. Du wolltest spielen und darfst jetzt nicht passen; weniger geht nicht."
give-way:
  en: "Pass. To stay in you would have to play at least {level:a}. {why}."
  de: "Sag „Weiter“. Sonst müsstest du mindestens {level:a,acc} spielen. {why}."
nothing-ranks-higher:
  en: "You have to pass: no game ranks higher."
  de: "Du musst passen: Ein höheres Spiel gibt es nicht."
announce:
  en: "Play {game:a}. {merits}."
  de: "Spiel {game:a,acc}. {merits}."
announce-least-bad:
  en: "Play {game:a}. Your hand is not really worth any game that is open to you, but this one comes closest."
  de: "Spiel {game:a,acc}. Eigentlich reicht dein Blatt für keines der Spiele, die dir bleiben, aber für dieses noch am ehesten."
call-the-only-sow:
  en: "Play a Sauspiel and call {called}. It is the only {ace} that you may call."
  de: "Spiel ein Sauspiel und ruf {called:acc}. Etwas anderes darfst du nicht rufen."
call-the-shortest-suit:
  en: "Call {called}. Of the suits you may call, {suit} is your shortest, with only {cards}. So the {ace} is least likely to be trumped."
  de: "Ruf {called:acc}. Von den rufbaren Farben ist {suit} deine kürzeste: Du hast nur {cards:acc}. So wird die Rufsau am seltensten gestochen."
call-for-points:
  en: "Call {called}. No suit that you may call is shorter, and your partner’s {ace} can bring {card} home."
  de: "Ruf {called:acc}. Keine rufbare Farbe ist bei dir kürzer, und auf diesen Stich kannst du {card:acc} heimbringen."
call-any-short-suit:
  en: "Call {called}. No suit that you may call is shorter, and in a short suit the {ace} is seldom trumped."
  de: "Ruf {called:acc}. Keine rufbare Farbe ist bei dir kürzer, und in einer kurzen Farbe wird die Rufsau seltener gestochen."

# Picking, calling and burying

pick:
  en: "Pick. {hand}. That is enough, and the blind may add to it."
  de: "Nimm den Blinden. {hand}. Das reicht, und der Blinde kann noch mehr bringen."
blitz:
  en: "Pick, and blitz with {queens}. {hand}. Such a hand wins more than it loses, so double stakes work for you."
  de: "Nimm auf und blitze mit {queens:dat}. {hand}. So ein Blatt gewinnt mehr, als es verliert; der doppelte Einsatz nützt also dir."
must-pick:
  en: "Pick. All the others have passed, and at this table the last player may not."
  de: "Nimm auf. Alle anderen haben gepasst, und an diesem Tisch darf der Letzte das nicht."
pick-late:
  en: "Pick. {hand}. It is close, but {passed} {passed:player has|players have} passed, so strong hands against you are less likely."
  de: "Nimm den Blinden. {hand}. Das ist knapp, aber vor dir {passed:hat|haben} schon {passed} Spieler gepasst: Starke Gegner sind also seltener."
pass-low-trumps:
  en: "Pass. You have {trumps}. To pick with that many, you would need more of the high {ober:pl}."
  de: "Sag „Weiter“. Du hast {trumps}. Um damit den Blinden zu nehmen, bräuchtest du mehr hohe {ober:pl}."
alone-for-want-of-a-call:
  en: "You have to play alone: your cards leave you no partner to call."
  de: "Du musst allein spielen: Mit diesen Karten kannst du keinen Partner rufen."
always-alone:
  en: "Play alone. At this table the picker never has a partner."
  de: "Spiel allein. An diesem Tisch hat der Picker nie einen Partner."
keep-the-jack-secret:
  en: "Name {JD} as partner, although you have it yourself. You are alone either way, and this way the others do not know it."
  de: "Spiel mit {JD:dat}, obwohl du {JD:pron,acc} selbst hast. Allein bist du ohnehin, aber so wissen es die anderen nicht."
go-alone:
  en: "Go alone. You keep {trumps}: you should not need a partner, and alone you win twice as much."
  de: "Spiel allein. Du behältst {trumps}: Einen Partner brauchst du wohl nicht, und allein gewinnst du das Doppelte."
play-with-the-jack:
  en: "Play with {JD}. Its holder helps you, which is much safer than going alone against four."
  de: "Spiel mit {JD:dat}. Wer {JD:pron,acc} hat, hilft dir, und das ist viel sicherer als allein gegen vier."
muss-without-the-suit:
  en: "Call {called}. You have no {suit}, but you are gesperrt, so a Muss allows it. A partner is safer than playing alone."
  de: "Ruf {called:acc}. Du hast zwar kein {suit}, bist aber gesperrt, und dann ist das im Muss-Spiel erlaubt. Mit Partner ist es sicherer als allein."
muss-ten:
  en: "Call {called}. You hold every {ace} that could be called, so in a Muss a ten finds your partner."
  de: "Ruf {called:acc}. Du hast alle drei rufbaren {ace:pl} selbst, also bringt dir im Muss-Spiel eine Zehn den Partner."
muss-king:
  en: "Call {called}. You hold the {ace} and the ten of every side suit, so in a Muss a king finds your partner."
  de: "Ruf {called:acc}. Du hast {ace} und Zehn in allen drei Farben, also bringt dir im Muss-Spiel ein König den Partner."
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
  en: "Call {called}. That goes best with your bury: put away {bury}, and keep {hold} in the called suit."
  de: "Ruf {called:acc}. Das passt am besten: Drück {bury:acc} und behalte {hold:acc} für die gerufene Farbe."
bury-for-a-void:
  en: "Bury {cards}. Then you have no {suits:or} left and can trump there. {gain}."
  de: "Drück {cards:acc}. Dann bist du in {suits} frei und kannst dort stechen. {gain}."
bury-and-keep-trumps:
  en: "Bury {cards}, and keep all your trumps. {gain}."
  de: "Drück {cards:acc} und behalte alle Trümpfe. {gain}."
bury-trumps:
  en: "Bury {cards}. You have so few fail cards to spare that {trumps:a trump|trumps} must go. {gain}."
  de: "Drück {cards:acc}. Du kannst so wenige Fehlkarten entbehren, dass auch {trumps:ein Trumpf wegmuss|Trümpfe wegmüssen}. {gain}."
under-the-weakest:
  en: "Lay {card} under. The under card never wins, so use the card least likely to take a trick."
  de: "Leg {card:acc} verdeckt ab. Die verdeckte Karte macht nie einen Stich, also nimm die, die du am ehesten entbehren kannst."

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
kept-ace-must-fall:
  en: "You must play {card}. You called the ten of its suit, so it must fall on the first {suit:adj} lead."
  de: "Du musst {card:acc} zugeben. Du hast die Zehn dieser Farbe gerufen, also muss {card:pron} fallen, sobald {suit} angespielt wird."
only-lead-of-called-suit:
  en: "You must lead {card}. You hold nothing but {suit}, the called suit, and may not open it with another card."
  de: "Du musst {card:acc} ausspielen. Du hast nur noch {suit}, die gerufene Farbe, und darfst sie mit keiner anderen Karte anspielen."
only-free-card:
  en: "You must play {card}. {bound} has to wait for the first {suit:adj} lead or the last trick."
  de: "Du musst {card:acc} spielen. {bound} muss warten, bis {suit} angespielt wird oder der letzte Stich kommt."

# Leading

draw-from-the-top:
  en: "Lead {card} to draw the opponents’ trumps. Nobody else has a higher one. {out}."
  de: "Spiel {card:acc} aus und zieh den Gegnern die Trümpfe. Niemand sonst hat einen höheren. {out}."
draw-trumps:
  en: "Lead {card} to draw the opponents’ trumps. {top} is still out, so offer few points. {out}."
  de: "Spiel {card:acc} aus, um den Gegnern die Trümpfe zu ziehen. {top} ist noch draußen, also setz nur wenige Augen ein. {out}."
force-out-top-trump:
  en: "Lead {card}. Only {top} can beat it, and once that has fallen, {kept} is the highest trump."
  de: "Spiel {card:acc} aus. Nur {top} ist höher, und wenn {top:pron} fällt, hast du mit {kept:dat} den höchsten Trumpf."
lead-trump-for-declarer:
  en: "Lead {card}. {who} is your partner and probably long in trumps, so a round of trumps hurts the opponents more than you two."
  de: "Spiel {card:acc} aus. {who} spielt mit dir und hat wohl die meisten Trümpfe: Eine Trumpfrunde schadet vor allem den Gegnern."
run-away:
  en: "Run away with {card}. You hold {count} {suit:adj} cards, so an opponent probably has none. After this trick {called} cannot be forced out and trumped."
  de: "Lauf mit {card:dat} davon. Du hast {count} Karten in {suit}, also hat wohl ein Gegner keine. Nach diesem Stich kann niemand mehr {called:acc} suchen und stechen."
cash-after-trumps:
  en: "Lead {card}. The opponents have no trumps left, and nobody else has a higher card in {suit}."
  de: "Spiel {card:acc} aus. Die Gegner haben keinen Trumpf mehr, und niemand sonst hat in {suit} eine höhere Karte."
cash-a-sure-winner:
  en: "Lead {card}. Nobody else has a higher card in {suit}, and no opponent can trump it."
  de: "Spiel {card:acc} aus. Niemand sonst hat in {suit} eine höhere Karte, und kein Gegner kann stechen."
cash-top-card:
  en: "Lead {card} now. Only a trump can beat it, and that risk grows as {suit:adj} cards are thrown away."
  de: "Spiel {card:acc} jetzt aus. Nur ein Trumpf kann {card:pron,acc} stechen, und die Gefahr wächst, je mehr {suit} abgeworfen wird."
ace-against-few-trumps:
  en: "Lead {card}. To beat it, {who} would have to spend one of only four trumps."
  de: "Spiel {card:acc} aus. Um {card:pron,acc} zu stechen, müsste {who} einen von nur vier Trümpfen hergeben."
seek:
  en: "Lead {card} to seek {called}: leading its suit should force it out. That shows who the partner is, and someone on your side may trump it."
  de: "Spiel {card:acc} aus, um {called:acc} zu suchen. So erfährst du, wer der Partner ist, und vielleicht kann jemand aus deiner Partei stechen."
seek-to-trump:
  en: "Lead {card} to force out {called}. Someone on your side may be able to trump it."
  de: "Spiel {card:acc} aus, um {called:acc} herauszuholen. Vielleicht kann jemand aus deiner Partei stechen."
seek-with-points:
  en: "Lead {card} to force out {called}. You hold {count} cards of the suit, so someone on your side probably has none and can trump a rich trick."
  de: "Spiel {card:acc} aus, um {called:acc} zu suchen. Du hast {count} Karten der Farbe, also ist wohl jemand aus deiner Partei frei und sticht, und dann sind viele Augen im Stich."
make-declarer-trump:
  en: "Lead {card}. {who} has no {suit} and must spend a trump or let the trick go, with others still to play."
  de: "Spiel {card:acc} aus. {who} hat kein {suit} und muss einen Trumpf opfern oder den Stich laufen lassen, und danach kommt noch jemand."
long-suit-through-declarer:
  en: "Lead {card}, one of your {count} {suit:adj} cards. {who} does not play last, and someone behind may be out of the suit and trump."
  de: "Spiel {card:acc} aus, eine deiner {count} {suit}-Karten. {who} sitzt in der Mitte, und dahinter ist vielleicht jemand frei und sticht."
short-suit-to-declarer:
  en: "Lead {card}, from a short suit. {who} plays last, and is likelier to have to follow where you hold few cards."
  de: "Spiel {card:acc} aus, deine kurze Farbe. {who} sitzt hinten und muss eher zugeben, wo du wenige Karten hast."
lead-a-singleton:
  en: "Lead {card}, your only {suit:adj} card. After that you can trump the suit."
  de: "Spiel {card:acc} aus, deine einzige Karte in {suit}. Danach bist du frei und kannst die Farbe stechen."
set-up-a-suit:
  en: "Lead {card}. It gives little away and may bring out {top}, which makes the rest of your {suit} better."
  de: "Spiel {card:acc} aus. Das kostet wenig und lockt vielleicht {top:acc} heraus; dann ist dein übriges {suit} mehr wert."
defenders-lead-side-suits:
  en: "Lead {card}, a cheap side card. Leading trump would usually help the declarer."
  de: "Spiel {card:acc} aus, eine billige Farbkarte. Trumpf anzuspielen hilft meist nur dem Spielmacher."
  american:
    en: "Lead {card}, a cheap fail card. Leading trump would usually help the picker."
    de: "Spiel {card:acc} aus, eine billige Fehlkarte. Trumpf anzuspielen hilft meist nur dem Picker."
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
  en: "Take the trick with {card}. {outlook}. {score}."
  de: "Nimm den Stich mit {card:dat}. {outlook}. {score}."
take-with-top-of-suit:
  en: "Play {card}, the highest card left in its suit. {outlook}. {score}."
  de: "Spiel {card:acc}, die höchste Karte, die von dieser Farbe noch im Spiel ist. {outlook}. {score}."
take-with-points:
  en: "Go over with {card}, so that its own points count for you too. {outlook}. {score}."
  de: "Geh mit {card:dat} drüber und bring so auch diese Augen heim. {outlook}. {score}."
trump-with-points:
  en: "Trump with {card}, whose points a higher trump could catch later. {outlook}. {score}."
  de: "Stich mit {card:dat}, bevor dir ein höherer Trumpf diese Augen abjagt. {outlook}. {score}."
trump-cheaply:
  en: "Trump with {card}, your lowest trump that is high enough. {outlook}. {score}."
  de: "Stich mit {card:dat}, deinem niedrigsten Trumpf, der dafür reicht. {outlook}. {score}."
take-cheaply:
  en: "Go over with {card}, your lowest card that is high enough. {outlook}. {score}."
  de: "Geh mit {card:dat} drüber, deiner niedrigsten Karte, die dafür reicht. {outlook}. {score}."
take-with-only-winner:
  en: "Go over with {card}, your only card that is high enough. {outlook}. {score}."
  de: "Geh mit {card:dat} drüber, keine andere deiner Karten reicht dafür. {outlook}. {score}."
take-high:
  en: "Go in high with {card}. {low} would be easier to beat. {outlook}."
  de: "Geh mit {card:dat} hoch hinein. Über {low:acc} käme man leichter. {outlook}."
take-and-keep-points:
  en: "Go over with {card}, and keep the points of {low} for another trick. {outlook}."
  de: "Geh mit {card:dat} drüber und heb {low:acc} für einen anderen Stich auf. {outlook}."
secure-the-trick:
  en: "Play {card} to make the trick safer. {ally}. But an opponent behind you might beat {best}."
  de: "Sichere den Stich mit {card:dat} ab. {ally}. Aber hinter dir könnte ein Gegner noch über {best:acc} kommen."
must-overtake:
  en: "Play {card}. {ally}. Every card that you may play beats {best}, so use the lowest."
  de: "Spiel {card:acc}. {ally}. Du kommst mit jeder erlaubten Karte über {best:acc}, also nimm die niedrigste."

# Leaving a trick to others

smear:
  en: "Smear {card}. {ally}. {outlook}. {score}."
  de: "Schmier {card:acc}. {ally}. {outlook}. {score}."
  american:
    en: "Schmear {card}. {ally}. {outlook}. {score}."
    de: "Schmier {card:acc}. {ally}. {outlook}. {score}."
smear-in-hope:
  en: "Smear {card}, though it is a risk: you hope that {who:or} is on your side and takes the trick after you."
  de: "Schmier {card:acc} auf Verdacht: Du hoffst, dass {who:or} zu dir gehört und nach dir den Stich holt."
  american:
    en: "Schmear {card}, though it is a risk: you hope that {who:or} is on your side and takes the trick after you."
    de: "Schmier {card:acc} auf Verdacht: Du hoffst, dass {who:or} zu dir gehört und nach dir den Stich holt."
nothing-to-smear:
  en: "Play {card}, which you will miss least. {ally}. You have no ten or {ace} that you could smear."
  de: "Gib {card:acc}, diese Karte kannst du am ehesten entbehren. {ally}. Eine Zehn oder {ace:a,acc} zum Schmieren hast du nicht."
  american:
    en: "Play {card}, which you will miss least. {ally}. You have no ten or {ace} that you could schmear."
    de: "Gib {card:acc}, diese Karte kannst du am ehesten entbehren. {ally}. Eine Zehn oder {ace:a,acc} zum Schmieren hast du nicht."
no-need-to-overtake:
  en: "Play {card}. {ally}. Going over with {kept} would gain too little."
  de: "Gib {card:acc}. {ally}. Mit {kept:dat} drüberzugehen brächte zu wenig."
no-cheap-card:
  en: "Play {card}. {ally}. That may change, but your other cards are no cheaper or are needed later."
  de: "Gib {card:acc}. {ally}. Das kann sich noch ändern, aber deine anderen Karten sind nicht billiger oder werden noch gebraucht."
void-on-a-friends-trick:
  en: "Discard {card}. {ally}. It is your last {suit:adj} card, so from now on you can trump that suit."
  de: "Wirf {card:acc} ab. {ally}. Danach bist du in {suit} frei und kannst die Farbe stechen."
leave-to-those-behind:
  en: "Play {card}, and save {kept}. {who:or} still plays after you and will probably take the trick for your side."
  de: "Gib {card:acc} und spar dir {kept:acc}. Nach dir kommt noch {who:or} und holt den Stich wahrscheinlich für deine Partei."
keep-for-later:
  en: "Play {card}. {ally}. But {kept} may be of more use later than as a smear now."
  de: "Gib {card:acc}. {ally}. Aber {kept} {kept:kann|können} dir später mehr nützen als jetzt als Schmier."
  american:
    en: "Play {card}. {ally}. But {kept} may be of more use later than as a schmear now."
    de: "Gib {card:acc}. {ally}. Aber {kept} {kept:kann|können} dir später mehr nützen als jetzt als Schmier."
too-risky-to-smear:
  en: "Play {card}. {ally}. But the trick may still go to the opponents, so do not smear {kept:or}."
  de: "Gib {card:acc}. {ally}. Der Stich kann aber noch an die Gegner gehen, also behalte {kept:acc}."
  american:
    en: "Play {card}. {ally}. But the trick may still go to the opponents, so do not schmear {kept:or}."
    de: "Gib {card:acc}. {ally}. Der Stich kann aber noch an die Gegner gehen, also behalte {kept:acc}."
discard-for-a-void:
  en: "Discard {card}. You cannot win the trick, and without your last {suit:adj} card you can trump that suit from now on."
  de: "Wirf {card:acc} ab. Den Stich machst du nicht, aber danach bist du in {suit} frei und kannst die Farbe stechen."
withhold:
  en: "Play {card} and keep {called} back, as your long suit allows at this table. It might well be trumped now."
  de: "Gib {card:acc} zu und halte {called:acc} zurück; mit deiner langen Farbe darfst du das hier. {called:pron} würde jetzt leicht gestochen."
give-no-points:
  en: "Play {card}, which is worth no points. You cannot win the trick, and it may go to the opponents."
  de: "Gib {card:acc}, eine Karte ohne Augen. Den Stich kannst du nicht machen, und er geht womöglich an die Gegner."
give-few-points:
  en: "Play {card}. You cannot win the trick, and {points} points are the fewest that you can give."
  de: "Gib {card:acc}. Den Stich kannst du nicht machen, und weniger als {points} Augen kannst du nicht hergeben."
keep-ten-guarded:
  en: "Play {card}. You cannot win the trick. Keep {guard} as a guard: left alone, {ten} could be caught."
  de: "Gib {card:acc}. Den Stich kannst du nicht machen. {guard:acc} brauchst du als Schutz, sonst steht {ten} allein da und kann gefangen werden."
keep-the-better-trump:
  en: "Play {card}. You cannot win the trick. {kept} would give away fewer points, but is stronger and may take a trick later."
  de: "Gib {card:acc}. Den Stich kannst du nicht machen. {kept} würde weniger Augen kosten, ist aber stärker und kann später noch stechen."
would-be-beaten:
  en: "Play {card}, and keep {kept}. If you went over with it now, an opponent behind you would probably beat it."
  de: "Gib {card:acc} und behalte {kept:acc}. Gingst du jetzt damit drüber, würdest du wahrscheinlich überstochen."
shed-a-loser:
  en: "Throw away {card}, a likely loser, and save {kept} for a better trick. {so_far}."
  de: "Spatz {card:acc} ab und heb {kept:acc} für einen besseren Stich auf. {so_far}."
save-strength:
  en: "Play {card}, and save {kept} for a better trick. {so_far}."
  de: "Gib {card:acc} und heb {kept:acc} für einen besseren Stich auf. {so_far}."

# Tout

already-decided:
  en: "Play {card}, or any other card. The game is already decided, and points do not count in it."
  de: "Spiel {card:acc} oder irgendeine andere Karte. Das Spiel ist schon entschieden, und Augen zählen darin nicht."
tout-trumps-first:
  en: "Lead {card}, your highest trump. In a Tout play trumps first: the others lose their trumps, or have to throw away cards that could have stopped you."
  de: "Spiel {card:acc} aus, deinen höchsten Trumpf. Im Tout kommen die Trümpfe zuerst: Die anderen müssen ihre hergeben oder Karten abwerfen, die dich aufhalten könnten."
tout-best-side-card:
  en: "Lead {card}. You need every trick, and none of your cards has fewer above it."
  de: "Spiel {card:acc} aus. Du brauchst jeden Stich, und keine deiner Karten hat weniger höhere gegen sich."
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
  de: "Spiel {card:acc} aus, deine längste Farbe. Muss {who} zugeben, sticht vielleicht jemand aus deiner Partei, und ein Stich genügt."
tout-break:
  en: "Go over with {card}. {who} has already played, so this trick beats the Tout."
  de: "Geh mit {card:dat} drüber. {who} hat schon gespielt, mit diesem Stich fällt also der Tout."
tout-force-high:
  en: "Play {card}. {who} needs every trick and now has to beat it."
  de: "Spiel {card:acc}. {who} braucht jeden Stich und muss jetzt drüber."
tout-keep-stoppers:
  en: "Give up {card}, the card least likely to win a trick. Points do not count against a Tout; one trick does."
  de: "Gib {card:acc} her, damit hast du die geringste Aussicht auf einen Stich. Gegen einen Tout zählen keine Augen, nur ein Stich."

# Bettel

bettel-lead-low:
  en: "Lead {card}. You have no safer lead: you want someone to have to go over it."
  de: "Spiel {card:acc} aus. Sicherer kannst du nicht ausspielen: Jemand soll drüber müssen."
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
  de: "Spiel {card:acc} aus. {who} hat keine deiner Farben mehr, also soll möglichst jemand aus deiner Partei ans Ausspiel kommen."
bettel-keep-low-cards:
  en: "Throw away {card}. High cards only get in the way against a Bettel; the low ones do the work."
  de: "Wirf {card:acc} ab. Gegen einen Bettel stören hohe Karten nur, du brauchst die niedrigen."
bettel-leave-him-the-trick:
  en: "Stay under {best} with {card}. If {who} is left with the trick, the Bettel is lost."
  de: "Bleib mit {card:dat} unter {best:dat}. Behält {who} den Stich, ist der Bettel verloren."
bettel-stay-low:
  en: "Play {card}, so that the trick’s top card stays as low as possible. {who} is still to play and wants to stay under it."
  de: "Gib {card:acc} zu, damit die höchste Karte im Stich möglichst niedrig bleibt. {who} kommt noch und will darunter bleiben."
bettel-unload:
  en: "Get rid of {card}, your highest of the suit. {who} cannot be left with this trick anyway."
  de: "Werde {card:acc} los, deine höchste Karte der Farbe. Diesen Stich bekommt {who} ohnehin nicht."

# Ramsch and leaster

leaster-cheap-trick:
  en: "Go for the trick with {card}. To win a leaster you need one trick, and it should be a cheap one. {so_far}."
  de: "Greif mit {card:dat} nach dem Stich. Um einen Leaster zu gewinnen, brauchst du einen, und zwar einen billigen. {so_far}."
leaster-keep-a-winner:
  en: "Stay under {best} with {card}. Keep {kept}: you still need one trick to win the leaster."
  de: "Bleib mit {card:dat} unter {best:dat}. Behalte {kept:acc}: Für den Leaster brauchst du noch einen Stich."
leaster-last-chance:
  en: "Go for the trick with {card}. Without a trick you cannot win a leaster, and few are left."
  de: "Greif mit {card:dat} nach dem Stich. Ohne Stich gewinnst du keinen Leaster, und es bleiben nur noch wenige."
lead-to-lose:
  en: "Lead {card}, and hope to lose the trick: points count against you. {higher} is higher, and has not been played."
  de: "Spiel {card:acc} aus, um den Stich abzugeben: Augen schaden dir. {higher} ist höher und noch nicht gefallen."
unload-points:
  en: "Get rid of {card}. It does not beat {best}, so its {points} points go to someone else."
  de: "Werde {card:acc} los. Du bleibst damit unter {best:dat}, die {points} Augen bekommt also ein anderer."
duck:
  en: "Get rid of {card} while it cannot win: it does not beat {best}. Later it might bring you points that you do not want."
  de: "Werde {card:acc} jetzt los, denn du bleibst damit unter {best:dat}. Später könntest du damit ungewollt Augen einfangen."
duck-with-only-loser:
  en: "Play {card}, your only card that does not beat {best}. Points count against you."
  de: "Gib {card:acc}: Nur damit bleibst du unter {best:dat}, und Augen schaden dir."
hope-to-be-overtaken:
  en: "Play {card}. You have to go over {best}, so stay low: someone behind you may go higher still."
  de: "Gib {card:acc}. Über {best:acc} musst du ohnehin, also bleib niedrig: Vielleicht geht hinter dir noch jemand drüber."
take-and-unload:
  en: "Play {card}. You cannot stay under {best}, so use the trick to get rid of a high card."
  de: "Nimm {card:acc}. Unter {best:dat} kannst du nicht bleiben, also werde dabei wenigstens eine hohe Karte los."

# Each misconception as its holder would put it, for a teacher's overview. All of them are wrong.

# Tricks
led-suit-always-wins:
  en: "The best card of the suit led wins, even against a trump."
  de: "Die höchste Karte der ausgespielten Farbe macht den Stich, auch gegen einen Trumpf."
highest-card-wins:
  en: "The highest card wins, whatever suit was led."
  de: "Die höchste Karte macht den Stich, egal welche Farbe ausgespielt wurde."
trump-follows-its-suit:
  en: "A trump belongs to the suit that is printed on it."
  de: "Ein Trumpf gehört zu der Farbe, die daraufsteht."
must-trump:
  en: "Whoever cannot follow suit must play a trump."
  de: "Wer nicht zugeben kann, muss stechen."
must-overtake:
  en: "You must beat the trick if you can."
  de: "Wer drüber kann, muss auch drüber."
may-always-trump:
  en: "You may trump even when you could follow suit."
  de: "Stechen darf man auch, wenn man zugeben könnte."

# The called card
four-let-you-withhold:
  en: "With four cards of the called suit, the partner may keep the called card back when it is sought."
  de: "Mit vier Karten der gerufenen Farbe darf der Partner die gerufene Karte zurückhalten, wenn gesucht wird."
sow-may-hide:
  en: "When the called suit is led, any card of that suit will do for the partner."
  de: "Wird gesucht, darf der Partner irgendeine Karte der gerufenen Farbe zugeben."
sow-may-be-discarded:
  en: "The called card may be thrown on another suit at any time."
  de: "Die gerufene Karte darf man jederzeit auf eine andere Farbe abwerfen."
trumps-count-for-running:
  en: "Trumps that show the called suit count towards the four cards for running away."
  de: "Trümpfe mit dem Zeichen der gerufenen Farbe zählen zu den vier Karten fürs Davonlaufen."
run-away-with-fewer:
  en: "The partner may run away with fewer than four cards of the suit."
  de: "Davonlaufen darf man auch mit weniger als vier Karten der Farbe."
no-running-away:
  en: "The partner may never run away."
  de: "Davonlaufen ist nie erlaubt."
sow-may-not-be-led:
  en: "The partner may not lead the called card."
  de: "Der Partner darf die gerufene Karte nicht selbst ausspielen."
sow-stays-bound:
  en: "The called card keeps its duties after its suit has been led."
  de: "Die gerufene Karte bleibt gebunden, auch wenn ihre Farbe schon gespielt wurde."
three-may-run-in-short-deck:
  en: "With the short deck, three cards are enough to run away."
  de: "Beim Kurzen reichen drei Karten zum Davonlaufen."
sow-always-falls:
  en: "At every table the called card must fall when it is sought."
  de: "An jedem Tisch muss die gerufene Karte fallen, wenn gesucht wird."

# Points and order
numbers-count-their-pips:
  en: "Nines, eights and sevens are worth their number."
  de: "Neuner, Achter und Siebener zählen so viel, wie daraufsteht."
pictures-count-ten:
  en: "Every picture card is worth ten points."
  de: "Jedes Bild zählt zehn Augen."
ten-counts-nothing:
  en: "A ten is worth nothing."
  de: "Die Zehn zählt nichts."
unter-counts-more:
  en: "{unter:the} is worth more than {ober:the}."
  de: "{unter:the} zählt mehr als {ober:the}."
king-above-ten:
  en: "The king ranks above the ten."
  de: "Der König steht über der Zehn."
unter-above-ober:
  en: "The {unter:pl} rank above the {ober:pl}."
  de: "Die {unter:pl} stehen über den {ober:pl,dat}."
sow-is-the-top-trump:
  en: "{ace:the} of trumps is the highest trump."
  de: "{ace:the} der Trumpffarbe ist der höchste Trumpf."
trump-suit-goes-first:
  en: "Among equal pictures, the one in the trump suit is the highest."
  de: "Unter gleichen Bildern ist das der Trumpffarbe das höchste."
suit-before-rank:
  en: "Among {ober:pl} and {unter:pl}, the suit decides before the picture."
  de: "Bei {ober:pl,dat} und {unter:pl,dat} entscheidet zuerst die Farbe und dann das Bild."
unter-is-a-plain-card:
  en: "The {unter:pl} are plain cards of their suit."
  de: "Die {unter:pl} sind gewöhnliche Karten ihrer Farbe."
ober-is-a-plain-card:
  en: "The {ober:pl} are plain cards of their suit."
  de: "Die {ober:pl} sind gewöhnliche Karten ihrer Farbe."
no-trump-suit:
  en: "Only pictures are trumps, and no suit is."
  de: "Trumpf sind nur Bilder, eine Trumpffarbe gibt es nicht."
herz-is-always-trump:
  en: "In every game the trump suit is {herz}."
  de: "{herz} ist in jedem Spiel Trumpf."
ober-is-always-trump:
  en: "The {ober:pl} are trumps in every game."
  de: "Die {ober:pl} sind in jedem Spiel Trumpf."
unter-is-always-trump:
  en: "The {unter:pl} are trumps in every game."
  de: "Die {unter:pl} sind in jedem Spiel Trumpf."
trump-picture-stays-high:
  en: "{ober:a} or {unter:a} stays a high trump where it is a trump only by its suit."
  de: "{ober:pl} und {unter:pl} bleiben hohe Trümpfe, auch wenn sie nur durch ihre Farbe Trumpf sind."
bettel-ten-stays-high:
  en: "In a Bettel the ten still comes right after {ace:the}."
  de: "Auch im Bettel kommt die Zehn gleich nach {ace:the,dat}."

# The call and the partner
herz-sow-can-be-called:
  en: "{HA} can be called."
  de: "{HA:acc} kann man rufen."
trump-counts-for-the-call:
  en: "A trump that shows the suit is enough to call that suit."
  de: "Zum Rufen reicht ein Trumpf, auf dem die Farbe steht."
call-without-the-suit:
  en: "You can call without holding a card of the suit."
  de: "Rufen kann man auch ohne eine Karte der Farbe."
own-sow-can-be-called:
  en: "You can call a card that you hold yourself."
  de: "Man kann eine Karte rufen, die man selbst hat."
partner-sits-opposite:
  en: "The partner is whoever sits opposite."
  de: "Partner ist, wer gegenübersitzt."
seeker-is-the-partner:
  en: "Whoever leads the called suit is the partner."
  de: "Wer die gerufene Farbe ausspielt, ist der Partner."
only-the-sow-shows-the-partner:
  en: "Nobody can know the partner before the called card falls."
  de: "Den Partner kann niemand kennen, bevor die gerufene Karte fällt."

# Results
sixty-wins:
  en: "The declaring side wins with 60 points."
  de: "Die Spielerpartei gewinnt schon mit 60 Augen."
defenders-need-31:
  en: "The defenders need 31 points to get out of Schneider."
  de: "Die Gegenspieler sind erst mit 31 Augen aus dem Schneider."
thirty-frees-declarers:
  en: "The declaring side is out of Schneider with 30 points."
  de: "Die Spielerpartei ist mit 30 Augen aus dem Schneider."
no-points-is-schwarz:
  en: "A side without points is Schwarz, even if it has a trick."
  de: "Wer keine Augen hat, ist schwarz, auch mit einem Stich."
most-tricks-win:
  en: "The side with more tricks wins."
  de: "Es gewinnt die Partei mit mehr Stichen."
usual-schneider-everywhere:
  en: "The limits for Schneider are the same at every table."
  de: "Die Schneidergrenzen sind an jedem Tisch gleich."
empty-trick-always-saves:
  en: "At every table a trick without points avoids Schwarz."
  de: "An jedem Tisch rettet auch ein Stich ohne Augen vor Schwarz."
points-win-a-tout:
  en: "All 120 points win a Tout."
  de: "Mit allen 120 Augen ist ein Tout gewonnen."
empty-trick-spares-bettel:
  en: "A trick without points does not lose a Bettel."
  de: "Ein Stich ohne Augen schadet im Bettel nicht."
durchmarsch-loses:
  en: "Whoever takes every trick in a Ramsch loses it."
  de: "Wer im Ramsch alle Stiche macht, verliert ihn."
most-tricks-lose-ramsch:
  en: "Whoever has the most tricks loses a Ramsch."
  de: "Den Ramsch verliert, wer die meisten Stiche hat."
kontra-needs-61:
  en: "After a Kontra, the defenders need 61 points."
  de: "Nach einem Kontra brauchen die Gegenspieler 61 Augen."

# Runners and payments
only-the-declarer-runs:
  en: "Only the declarer’s own cards count as runners."
  de: "Als Laufende zählen nur die Karten des Spielmachers."
runners-skip-gaps:
  en: "A gap does not end the runners."
  de: "Laufende zählt man auch über eine Lücke hinweg."
no-runners-without:
  en: "Runners in the defenders’ hands are not paid."
  de: "Laufende der Gegenspieler werden nicht bezahlt."
two-runners-are-paid:
  en: "Two runners are paid in every game."
  de: "Zwei Laufende werden in jedem Spiel bezahlt."
wenz-needs-three-runners:
  en: "A Wenz needs three runners too."
  de: "Auch im Wenz braucht es drei Laufende."
runners-stop-after-the-ober:
  en: "The runners end with the four {ober:pl}."
  de: "Nach den vier {ober:pl,dat} hören die Laufenden auf."
runners-stop-after-the-unter:
  en: "In a Sauspiel the runners end with the {unter:pl}."
  de: "Im Sauspiel hören die Laufenden nach den {unter:pl,dat} auf."
schwarz-replaces-schneider:
  en: "Schwarz is paid instead of Schneider."
  de: "Schwarz wird anstelle von Schneider bezahlt."
runners-pay-once:
  en: "Runners bring one bonus, however many there are."
  de: "Laufende bringen einen einzigen Zuschlag, egal wie viele es sind."
losers-runners-lapse:
  en: "The losers’ runners are not paid."
  de: "Die Laufenden der Verlierer verfallen."
soloist-is-paid-once:
  en: "Whoever plays alone wins or pays the value only once."
  de: "Wer allein spielt, bekommt oder zahlt den Spielwert nur einmal."
usual-prices-everywhere:
  en: "The prices are the same at every table."
  de: "Der Tarif ist an jedem Tisch gleich."
only-the-base-is-doubled:
  en: "A double multiplies the basic price, but not the bonuses."
  de: "Verdoppelt wird nur der Grundpreis, nicht die Zuschläge."
doubles-add-up:
  en: "Two doubles make three times the value."
  de: "Zweimal verdoppelt ergibt den dreifachen Wert."
tout-pays-schwarz:
  en: "In a Tout, Schneider and Schwarz are paid on top."
  de: "Beim Tout kommen Schneider und Schwarz noch dazu."
each-loser-pays-both:
  en: "In a Sauspiel each loser pays both winners."
  de: "Im Sauspiel zahlt jeder Verlierer an beide Gewinner."
jungfrau-changes-nothing:
  en: "A player without a trick does not change what a Ramsch costs."
  de: "Wer im Ramsch ohne Stich bleibt, ändert nichts am Preis."
doubles-multiply-the-pot:
  en: "Doubles multiply the pot too."
  de: "Verdoppeln gilt auch für den Stock."
losers-leave-the-pot:
  en: "Whoever loses a Sauspiel pays nothing into the pot."
  de: "Wer sein Sauspiel verliert, zahlt nichts in den Stock."
single-game-takes-the-pot:
  en: "A single game wins the pot too."
  de: "Auch ein Alleinspiel gewinnt den Stock."

# The auction, Kontra and the match
suits-rank-games:
  en: "Of two equal games, the one in the higher suit ranks higher."
  de: "Von zwei gleichen Spielen geht das mit der höheren Farbe vor."
equal-bid-is-enough:
  en: "The later player gets the game with an equal bid."
  de: "Bei gleichem Rang bekommt der Spätere das Spiel."
wenz-beats-solo:
  en: "A Wenz ranks above a Solo."
  de: "Der Wenz steht über dem Solo."
solo-beats-wenz-tout:
  en: "A Solo ranks above a Wenz Tout."
  de: "Das Solo steht über dem Wenz-Tout."
farbwenz-beats-wenz:
  en: "A Farbwenz ranks above a Wenz."
  de: "Der Farbwenz steht über dem Wenz."
first-to-speak-plays:
  en: "Whoever first wants to play gets the game."
  de: "Wer zuerst spielen will, bekommt das Spiel."
every-volunteer-starts-low:
  en: "A Sauspiel is enough even after somebody else has asked to play."
  de: "Ein Sauspiel reicht auch, wenn vorher schon jemand spielen will."
holding-needs-more:
  en: "The earlier player has to outbid the later one too."
  de: "Auch der Frühere muss den Späteren überbieten."
volunteer-may-back-out:
  en: "Whoever has asked to play may still pass when it is time to name the game."
  de: "Wer spielen wollte, darf bei der Ansage noch zurückziehen."
single-game-needs-trumps:
  en: "A single game is allowed only with enough trumps."
  de: "Ein Alleinspiel ist nur mit genug Trümpfen erlaubt."
partner-may-say-kontra:
  en: "The partner may say Kontra too."
  de: "Auch der Partner darf Kontra geben."
kontra-until-own-card:
  en: "You may say Kontra until you play your own first card."
  de: "Kontra darf man geben, bis man selbst die erste Karte spielt."
only-the-declarer-answers:
  en: "Only the declarer may answer a Kontra."
  de: "Auf ein Kontra darf nur der Spielmacher antworten."
passed-deals-count:
  en: "A deal in which all pass counts as a game of the match."
  de: "Wenn alle passen, zählt das trotzdem als Spiel."
match-may-be-drawn:
  en: "A match can end in a draw."
  de: "Eine Partie kann unentschieden enden."
same-dealer-again:
  en: "When all pass, the same player deals again."
  de: "Wenn alle passen, gibt derselbe noch einmal."
dealer-leads:
  en: "The dealer speaks and leads first."
  de: "Wer gibt, spricht zuerst und spielt aus."

# Sheepshead
ace-beats-the-called-ten:
  en: "{ace:the} beats a called ten."
  de: "{ace:the} steht auch über der Ruf-Zehn."
jacks-on-top:
  en: "The {unter:pl} are the highest trumps, as in Euchre."
  de: "Die {unter:pl} sind die höchsten Trümpfe, wie im Euchre."
only-diamonds-are-trump:
  en: "Only the cards that show the {schellen:adj} sign are trumps."
  de: "Trumpf sind nur die Karten, auf denen {schellen} steht."
hearts-are-trump:
  en: "The trump suit in Sheepshead is {herz}."
  de: "Im Sheepshead ist {herz} die Trumpffarbe."
partner-may-run-away:
  en: "The partner may run away in Sheepshead too."
  de: "Auch im Sheepshead darf der Partner davonlaufen."
called-card-is-free:
  en: "The partner may play the called card like any other."
  de: "Der Partner darf die gerufene Karte spielen wie jede andere."
jack-has-duties:
  en: "{JD} binds the partner as a called card does."
  de: "{JD} bindet den Partner wie eine gerufene Karte."
under-card-keeps-its-suit:
  en: "The under card still counts as what its face shows."
  de: "Die verdeckt abgelegte Karte zählt weiter als das, was daraufsteht."
no-hold-card:
  en: "The picker need not keep a card of the called suit."
  de: "Der Picker muss keine Karte der gerufenen Farbe behalten."
call-any-missing-ace:
  en: "The picker can call any {ace} that he lacks, even without a card of its suit."
  de: "Der Picker kann rufen, was ihm fehlt, auch ohne eine Karte der Farbe."
no-ace-means-alone:
  en: "A picker without an ordinary call has to play alone."
  de: "Wer als Picker keinen gewöhnlichen Ruf hat, muss allein spielen."
partners-share-equally:
  en: "The picker and his partner get equal shares."
  de: "Picker und Partner bekommen gleich viel."
no-points-is-a-no-tricker:
  en: "A side without points pays triple, even if it has a trick."
  de: "Wer keine Augen hat, zahlt dreifach, auch mit einem Stich."
losing-costs-single:
  en: "A lost game never costs the picker’s side double."
  de: "Ein verlorenes Spiel kostet die Partei des Pickers nie doppelt."
no-trick-wins-the-leaster:
  en: "A player without a trick wins the leaster."
  de: "Wer keinen Stich hat, gewinnt den Leaster."
blind-stays-out:
  en: "In a leaster the blind counts for nobody."
  de: "Im Leaster zählt der Blinde für niemanden."
any-opponent-may-crack:
  en: "An opponent may crack even after he has passed."
  de: "Kontra darf auch geben, wer schon gepasst hat."
diamonds-are-trump:
  en: "The trump suit in a Sauspiel is {schellen}."
  de: "Im Sauspiel ist {schellen} die Trumpffarbe."
declarer-takes-two-shares:
  en: "In a Sauspiel the declarer gets twice as much as his partner."
  de: "Im Sauspiel bekommt der Spielmacher doppelt so viel wie sein Partner."

# The reply to each wrong rule. It says where that rule does hold, if anywhere.

numbers-count-their-pips:
  en: "{card} is worth nothing. Of the number cards, only the ten counts its number."
  de: "{card} zählt nichts. Von den Zahlenkarten bringt nur die Zehn Augen."
pictures-count-ten:
  en: "{card} is worth only {worth}. Picture cards count ten in Rummy, but not here."
  de: "{card} zählt nur {worth}. Im Rommé zählen Bilder zehn, hier nicht."
ten-counts-nothing:
  en: "You left out {card}. It is the one number card that counts: 10 points."
  de: "Du hast {card:acc} ausgelassen. Sie zählt als einzige Zahlenkarte: 10 Augen."
unter-counts-more:
  en: "{card} is worth {worth}. The {ober} counts 3, the {unter} 2."
  de: "{card} zählt {worth}. {ober:the} bringt 3 Augen, {unter:the} 2."

unter-is-a-plain-card:
  en: "{card} is a trump, like all {unter:pl}, whatever suit it shows. Only a few rare house rules make it a plain card."
  de: "{card} ist Trumpf, wie alle {unter:pl}, egal welche Farbe daraufsteht. Anders ist das nur nach seltenen Hausregeln."
  american:
    en: "{card} is a trump, like all {unter:pl}, whatever suit it shows."
    de: "{card} ist Trumpf, wie alle {unter:pl}, egal welche Farbe daraufsteht."
ober-is-a-plain-card:
  en: "{card} is a trump here, like all {ober:pl}, whatever suit it shows. In a Wenz it would be a plain card."
  de: "{card} ist hier Trumpf, wie alle {ober:pl}, egal welche Farbe daraufsteht. Im Wenz wäre {card:pron} eine gewöhnliche Karte."
  american:
    en: "{card} is a trump, like all {ober:pl}, whatever suit it shows."
    de: "{card} ist Trumpf, wie alle {ober:pl}, egal welche Farbe daraufsteht."
no-trump-suit:
  en: "{card} is a trump too: in this game every {suit:adj} card is. A plain Wenz, by contrast, has no trump suit."
  de: "Auch {card} ist Trumpf, wie in diesem Spiel jede {suit}-Karte. Ohne Trumpffarbe spielt man den reinen Wenz."
  american:
    en: "{card} is a trump too, like every {suit:adj} card."
    de: "Auch {card} ist Trumpf, wie jede {suit}-Karte."
herz-is-always-trump:
  en: "{card} is no trump in {game:a}. The {herz:adj} suit is trump in a Sauspiel, or when the declarer names it."
  de: "{card} ist im {game} kein Trumpf. {herz} ist Trumpf im Sauspiel, oder wenn der Spielmacher es ansagt."
  american:
    en: "{card} is no trump here: the trump suit is always {schellen}. It is {herz} in a Bavarian Sauspiel."
    de: "{card} ist hier kein Trumpf: Trumpffarbe ist immer {schellen}. {herz} ist es im bayerischen Sauspiel."
ober-is-always-trump:
  en: "In {game:a}, {card} is no trump, just a card of its suit below the king. The {ober:pl} are trumps in a Sauspiel and a Solo."
  de: "Im {game} ist {card} kein Trumpf, sondern steht in der Farbe unter dem König. Trumpf sind die {ober:pl} im Sauspiel und im Solo."
king-above-ten:
  en: "{high} beats {low}. In Poker or Rummy the king is higher, but here the ten comes right after the {ace}."
  de: "{high} steht über {low:dat}. Beim Poker oder Rommé ist der König höher, hier kommt die Zehn gleich nach {ace:the,dat}."
unter-above-ober:
  en: "{high} beats {low}: all {ober:pl} rank above all {unter:pl}. The {unter:pl} are on top in a Wenz, and in Skat."
  de: "{high} sticht {low:acc}: Alle {ober:pl} stehen über allen {unter:pl,dat}. Ganz oben stehen die {unter:pl} im Wenz und beim Skat."
  american:
    en: "{high} beats {low}: all {ober:pl} rank above all {unter:pl}. In Euchre and Skat, {unter:pl} are on top, but not here."
    de: "{high} sticht {low:acc}: Alle {ober:pl} stehen über allen {unter:pl,dat}. Ganz oben stehen {unter:pl} beim Euchre und beim Skat."
sow-is-the-top-trump:
  en: "{low} is worth the most points, but {high} beats it. {ace:a} is highest only in a suit that is not trump."
  de: "{low} zählt die meisten Augen, aber {high} ist stärker. Ganz oben steht {ace:a} nur in einer Farbe, die nicht Trumpf ist."
trump-suit-goes-first:
  en: "{high} beats {low}. Whichever suit is trump, equal pictures rank {eichel}, {gras}, {herz}, {schellen}."
  de: "{high} sticht {low:acc}. Egal welche Farbe Trumpf ist, die Reihenfolge bleibt {eichel}, {gras}, {herz}, {schellen}."
suit-before-rank:
  en: "{high} beats {low}. First come all four {ober:pl}; the suit only decides among equals."
  de: "{high} sticht {low:acc}. Erst kommen alle vier {ober:pl}; die Farbe entscheidet nur unter Gleichen."

led-suit-always-wins:
  en: "{card} is the best card of the suit led, and would win if nobody had trumped. But somebody has."
  de: "{card} ist die höchste Karte der ausgespielten Farbe und würde gewinnen, wenn niemand gestochen hätte. Es liegt aber Trumpf."
highest-card-wins:
  en: "{card} looks strong, but the lead was {led}. A card of another suit never wins, however high, unless it is a trump."
  de: "{card} sieht stark aus, aber ausgespielt war {led}. Eine andere Farbe gewinnt nie, egal wie hoch; das schafft nur Trumpf."

trump-follows-its-suit:
  en: "{card} shows the {led:adj} sign, but it is a trump and does not count as {led}."
  de: "{card} trägt zwar das {led}-Zeichen, ist aber Trumpf und zählt nicht als {led}."
must-trump:
  en: "You may trump when you cannot follow, but you never have to. {card} is allowed too. Other card games, such as Tarock, demand it."
  de: "Wenn du nicht zugeben kannst, darfst du stechen, musst aber nicht. Auch {card} ist erlaubt. Stechen muss man in anderen Kartenspielen, etwa beim Tarock."
must-overtake:
  en: "You must follow, but you need not beat what lies there. {card} is allowed too."
  de: "Zugeben musst du, höher gehen aber nicht. Auch {card} ist erlaubt."
may-always-trump:
  en: "You may not trump with {card} while you can follow {led}. Trumping is only for those who lack the suit."
  de: "Mit {card:dat} darfst du nicht stechen, solange du {led} zugeben kannst. Stechen darf nur, wer die Farbe nicht hat."
four-let-you-withhold:
  en: "Your {count} {suit:adj} cards help only when you lead. Here someone else has led, so {called} must fall. Some pubs do allow keeping it back."
  de: "Deine {count} {suit}-Karten helfen nur, wenn du selbst ausspielst. Hier sucht ein anderer, also muss {called} fallen. In manchen Wirtshäusern darf man {called:pron,acc} zurückhalten."
sow-may-hide:
  en: "Following suit is not enough here. This is the first {suit:adj} lead, so {called} must come out."
  de: "Zugeben allein reicht hier nicht. {suit} kommt zum ersten Mal, also muss {called} heraus."
sow-may-be-discarded:
  en: "Otherwise you could throw it here, but {called} is called. It waits for {suit} or for the last trick."
  de: "Sonst dürftest du {called:acc} hier abwerfen, aber {called:pron} ist gerufen und wartet auf {suit} oder auf den letzten Stich."
  american:
    en: "{called} is called, so it may not go on another suit. It waits for {suit} or for the last trick."
    de: "{called} ist gerufen und darf auf keine andere Farbe fallen. {called:pron} wartet auf {suit} oder auf den letzten Stich."
trumps-count-for-running:
  en: "{card} is a trump and does not count as {suit}. That leaves {count} cards of the suit, and running away takes four."
  de: "{card} ist Trumpf und zählt nicht als {suit}. Dir bleiben {count} Karten der Farbe, zum Davonlaufen braucht es vier."
run-away-with-fewer:
  en: "Leading a low {suit:adj} card under {called} is running away. That takes four of the suit, and you have {count}."
  de: "{suit} klein ausspielen und {called:acc} behalten heißt Davonlaufen. Dafür brauchst du vier Karten der Farbe, du hast {count}."
no-running-away:
  en: "With {count} {suit:adj} cards you may run away, and lead {card}. With the short deck, and in Sheepshead, you could not."
  de: "Mit {count} {suit}-Karten darfst du davonlaufen und {card:acc} ausspielen. Mit dem kurzen Blatt und im Sheepshead ginge das nicht."
sow-may-not-be-led:
  en: "{called} need not wait to be sought. You may lead it at any time."
  de: "{called} muss nicht warten, bis jemand sucht. Du darfst {called:pron,acc} jederzeit ausspielen."
sow-stays-bound:
  en: "The {suit:adj} suit has been led before, and that ended the duties of the called {ace}. So your choice is wider: {card} is allowed."
  de: "{suit} wurde schon einmal angespielt, damit ist die Rufsau frei. Jetzt ist auch {card} erlaubt."
  american:
    en: "The first {suit:adj} lead is over, and that ended the duties of the called card. So your choice is wider: {card} is allowed."
    de: "{suit} wurde schon einmal angespielt, damit ist die gerufene Karte frei. Jetzt ist auch {card} erlaubt."

herz-sow-can-be-called:
  en: "{HA} is a trump in a Sauspiel, and a trump is never called."
  de: "{HA} ist im Sauspiel Trumpf, und Trumpf wird nie gerufen."
trump-counts-for-the-call:
  en: "{card} is a trump, and does not count as {suit}. To call {sow} you need a plain card of its suit."
  de: "{card} ist Trumpf und keine {suit}-Karte. Um {sow:acc} zu rufen, brauchst du eine echte Karte dieser Farbe."
call-without-the-suit:
  en: "Lacking {sow} is not enough: you also need one {suit:adj} card that is no trump. Only Sheepshead has a way round that, and a Muss if you are gesperrt."
  de: "Dass dir {sow} fehlt, reicht nicht: Du brauchst auch eine {suit}-Karte, die kein Trumpf ist. Einen Ausweg gibt es nur im Sheepshead und, wenn du gesperrt bist, im Muss-Spiel."
own-sow-can-be-called:
  en: "You hold {card} yourself. Calling it would find you no partner."
  de: "{card:acc} hast du selbst. Mit diesem Ruf fändest du keinen Partner."

partner-sits-opposite:
  en: "In Bridge, partners sit opposite. Here the seat proves nothing: the partner is whoever was dealt {called}."
  de: "Beim Bridge sitzen sich Partner gegenüber. Hier beweist der Platz nichts: Partner ist, wer {called:acc} bekommen hat."
seeker-is-the-partner:
  en: "Leading {suit} does not make a partner; it is how defenders seek {called}. Who holds that card?"
  de: "Wer {suit} anspielt, ist noch lange nicht Partner: So suchen die Gegenspieler {called:acc}. Wer hat diese Karte?"
  american:
    en: "Leading {suit} does not make a partner; it is how opponents bring out {called}. Who holds that card?"
    de: "Wer {suit} anspielt, ist noch lange nicht Partner: So suchen die Gegner {called:acc}. Wer hat diese Karte?"
only-the-sow-shows-the-partner:
  en: "{called} has not been played, true. But you can already rule out everyone but one."
  de: "Stimmt, {called} ist noch nicht gefallen. Trotzdem kannst du schon alle bis auf einen ausschließen."

sixty-wins:
  en: "60 to 60 is no win for the declaring side: it needs 61. A tie goes to the defenders."
  de: "60 zu 60 reicht der Spielerpartei nicht: Sie braucht 61. Bei Gleichstand gewinnen die Gegenspieler."
  american:
    en: "60 to 60 is no win for the picker’s side: it needs 61. A tie goes to the opponents."
    de: "60 zu 60 reicht der Partei des Pickers nicht: Sie braucht 61. Bei Gleichstand gewinnen die Gegner."
defenders-need-31:
  en: "Here the defenders are out of Schneider with 30. Some tables do ask 31 of both sides."
  de: "Hier sind die Gegenspieler schon mit 30 aus dem Schneider. An manchen Tischen gilt 31 für beide Parteien."
  american:
    en: "The opponents are out of Schneider with 30. So the picker’s side needs 91, not 90."
    de: "Die Gegner sind schon mit 30 aus dem Schneider. Die Partei des Pickers braucht also 91, nicht 90."
thirty-frees-declarers:
  en: "Here the declaring side needs 31 to get out of Schneider. Some pubs let 30 do for both sides."
  de: "Hier braucht die Spielerpartei 31, um aus dem Schneider zu kommen. In manchen Wirtshäusern reichen beiden Parteien 30."
  american:
    en: "30 is enough for the opponents, but the picker’s side needs 31 to get out of Schneider."
    de: "30 reichen den Gegnern, die Partei des Pickers braucht aber 31, um aus dem Schneider zu kommen."
no-points-is-schwarz:
  en: "Schwarz counts tricks, not points, and the losers did take a trick. Some pubs go by points."
  de: "Bei Schwarz zählen Stiche, nicht Augen, und einen Stich haben die Verlierer. In manchen Wirtshäusern geht es nach Augen."
  american:
    en: "A no-tricker counts tricks, not points, and the losers did take a trick."
    de: "Bei Schwarz zählen Stiche, nicht Augen, und einen Stich haben die Verlierer."
most-tricks-win:
  en: "In Bridge or Whist the tricks decide. Here only the points in them do, and the declaring side needs 61."
  de: "Beim Bridge oder Whist entscheiden die Stiche. Hier zählen nur die Augen darin, und die Spielerpartei braucht 61."
  american:
    en: "In Euchre the tricks decide. Here only the points in them do, and the picker’s side needs 61."
    de: "Beim Euchre entscheiden die Stiche. Hier zählen nur die Augen darin, und die Partei des Pickers braucht 61."

only-the-declarer-runs:
  en: "Your partner’s cards count as well, and your partner has {partners}. You count one hand alone only in a single game."
  de: "Die Karten deines Partners zählen mit, und er hat {partners:acc}. Nur im Alleinspiel zählt dein Blatt allein."
runners-skip-gaps:
  en: "Runners must be unbroken. Your side lacks {breaker}, so nothing below it counts."
  de: "Laufende dürfen keine Lücke haben. Deiner Partei fehlt {breaker}, und alles darunter zählt nicht mehr."
no-runners-without:
  en: "Your side lacks {top}, but the defenders’ run is paid too. It is called “without”."
  de: "Deiner Partei fehlt zwar {top}, aber auch die Reihe der Gegenspieler wird bezahlt. Man sagt dann „ohne“."
two-runners-are-paid:
  en: "{run} are only two, and here runners are paid from three. Two are usually enough in a plain Wenz."
  de: "{run} sind nur zwei, und hier zählen Laufende erst ab drei. Zwei reichen meist im reinen Wenz."
wenz-needs-three-runners:
  en: "In {game:a}, two runners are enough, so {run} are paid. Some pubs do ask for three."
  de: "Im {game} reichen zwei Laufende, also werden {run} bezahlt. Manche Wirtshäuser verlangen drei."
runners-stop-after-the-ober:
  en: "The run does not end with {SO}. It goes on with {EU}."
  de: "Mit {SO:dat} ist die Reihe nicht zu Ende. Sie geht mit {EU:dat} weiter."
runners-stop-after-the-unter:
  en: "In a Sauspiel the run goes on after {SU}, with {HA}. In a Solo it would stop at eight."
  de: "Im Sauspiel geht die Reihe nach {SU:dat} mit {HA:dat} weiter. Im Solo wäre bei acht Schluss."

schwarz-replaces-schneider:
  en: "Whoever is Schwarz is Schneider too, and both are paid: {bonus} each."
  de: "Wer schwarz ist, ist auch Schneider, und beides wird bezahlt: je {bonus}."
runners-pay-once:
  en: "Every runner is paid, from {top} to {last}: {bonus} each."
  de: "Jeder Laufende wird bezahlt, von {top:bare} bis {last:bare}: je {bonus}."
losers-runners-lapse:
  en: "The losers held the run from {top} to {last}, but it is paid all the same: to whoever wins."
  de: "Die Reihe von {top:bare} bis {last:bare} hatten zwar die Verlierer, bezahlt wird sie trotzdem: an die Gewinner."
soloist-is-paid-once:
  en: "That is the amount for one defender. In {game:a} you settle with each of the three. Only in a Sauspiel is it paid once."
  de: "Das ist der Betrag für einen Gegenspieler. Im {game} rechnest du mit allen dreien ab. Im Sauspiel dagegen wird er nur einmal gezahlt."

# A seat's plan: its aim, the tricks in its hand, where points can come from, and what to fear.

aim: {en: "{goal}: {method}", de: "{goal}: {method}"}
clauses-1: {en: "{first}.", de: "{first}."}
clauses-2: {en: "{first}; {second}.", de: "{first}; {second}."}
clauses-3: {en: "{first}; {second}; {third}.", de: "{first}; {second}; {third}."}

# What is at stake.
in-all: {en: "{points} points", de: "{points} Augen"}
more: {en: "{points} more {points:point|points}", de: "noch {points} {points:Auge|Augen}"}
more-at-most:
  en: "at most {points} more {points:point|points}"
  de: "höchstens noch {points} {points:Auge|Augen}"
for-game: {en: "Your side needs {missing}", de: "Deine Partei braucht {missing}"}
for-game-with: {en: "You and {who} need {missing}", de: "Du und {who}, ihr braucht {missing}"}
for-game-alone: {en: "You need {missing} on your own", de: "Du brauchst allein {missing}"}
for-schneider:
  en: "The game is won, and it takes {missing} to make the others Schneider"
  de: "Das Spiel ist gewonnen, und für den Schneider braucht es {missing}"
for-escape:
  en: "The game is lost, but it takes {missing} to get out of Schneider"
  de: "Das Spiel ist verloren, aber um aus dem Schneider zu kommen, braucht es {missing}"
for-schwarz:
  en: "The game is won. Now try to leave the others with nothing at all, which pays more."
  de: "Das Spiel ist gewonnen. Versuch jetzt, die anderen schwarz zu machen, ihnen also gar nichts zu lassen: Das bringt mehr."
for-trick:
  en: "The game is lost. Try not to end with nothing at all, which costs more."
  de: "Das Spiel ist verloren. Geh wenigstens nicht ganz leer aus, sonst kostet es mehr."
hardly-schneider:
  en: "The game is won, but you will hardly make the others Schneider."
  de: "Das Spiel ist gewonnen, aber für den Schneider reicht es wohl nicht."
hope-to-escape:
  en: "The game is all but lost, but it takes {missing} to get out of Schneider"
  de: "Das Spiel ist so gut wie verloren, aber um aus dem Schneider zu kommen, braucht es {missing}"
hope-for-a-trick:
  en: "You will hardly get out of Schneider. Try not to end with nothing at all (Schwarz), which costs more."
  de: "Aus dem Schneider kommst du kaum noch. Geh wenigstens nicht ganz leer aus, denn schwarz kostet mehr."
hardly-escape:
  en: "You will hardly get out of Schneider any more."
  de: "Aus dem Schneider kommst du kaum noch."
for-won:
  en: "The game is won. The remaining cards cannot change what it pays."
  de: "Das Spiel ist gewonnen. Die übrigen Karten ändern nichts mehr am Preis."
for-lost:
  en: "The game is lost. The remaining cards cannot change what it costs."
  de: "Das Spiel ist verloren. Die übrigen Karten ändern nichts mehr am Preis."

# How to go about it.
out: {en: "{count} out", de: "{count} {count:ist|sind} draußen"}
out-at-most: {en: "up to {count} out", de: "bis zu {count} sind draußen"}
draw:
  en: "lead trumps to draw the opponents’ trumps ({own} in your hand, {out})."
  de: "Spiel Trumpf aus und zieh den Gegnern die Trümpfe ({own} hast du, {out})."
  american:
    en: "lead trump to draw the opponents’ trump ({own} in your hand, {out})."
    de: "Spiel Trumpf aus und zieh den Gegnern die Trümpfe ({own} hast du, {out})."
draw-last:
  en: "the opponents can have only one more trump, {card}, and you can draw it."
  de: "Die Gegner können nur noch einen Trumpf haben, {card:acc}, und den kannst du ziehen."
leave-last:
  en: "only {card} can still be against you, and it beats your trumps, so make it fall on a cheap trick."
  de: "An Trumpf kann nur noch {card} gegen dich stehen, höher als deine; gib dafür möglichst wenige Augen her."
keep-last:
  en: "{card} is your last trump, so make it count, on a rich trick or to get the lead."
  de: "Dir bleibt an Trumpf nur {card}; hol damit viele Augen oder das Ausspiel."
last-falls:
  en: "your last trump, {card}, must fall in this trick, so they must come from elsewhere."
  de: "Dein letzter Trumpf, {card}, fällt in diesem Stich, also müssen die Augen anderswoher kommen."
force-trumps:
  en: "you are out of trumps, so they must come from your side suits."
  de: "Du hast keinen Trumpf mehr, also müssen deine Farben die Augen bringen."
  american:
    en: "you are out of trump, so they must come from your fail suits."
    de: "Du hast keinen Trumpf mehr, also müssen deine Fehlfarben die Augen bringen."
rely-on-partner:
  en: "you are out of trumps, so save your points for tricks that your side is winning."
  de: "Du hast keinen Trumpf mehr, also heb deine Augen für Stiche deiner Partei auf."
only-trumps:
  en: "the opponents have no trumps, and you have nothing but trumps."
  de: "Die Gegner haben keinen Trumpf mehr, und du hast nur noch Trumpf."
cash:
  en: "the opponents have no trumps, so play your top cards when you have the lead."
  de: "Die Gegner haben keinen Trumpf mehr, also spiel deine hohen Karten, sobald du ausspielst."
trump-in:
  en: "the opponents have no trumps, so use yours on the tricks with the most points."
  de: "Die Gegner haben keinen Trumpf mehr, also stich mit deinen dort, wo die meisten Augen liegen."
keep-high-cards:
  en: "neither you nor the opponents have a trump, so hold on to your highest cards."
  de: "Weder du noch die Gegner haben Trumpf, also halt deine höchsten Karten fest."
run-away:
  en: "you are long in {suit}, so an opponent may trump {called}; leading a low one (running away) frees you from having to play it."
  de: "Du bist lang in {suit}, also sticht vielleicht ein Gegner {called:acc}; läufst du mit einer kleinen Karte davon, musst du {called:pron,acc} nicht mehr zugeben."
feed:
  en: "you have no trump to help with, so put what points you can on {who:poss} tricks."
  de: "Mit Trumpf kannst du nicht helfen, also gib {who:dat} möglichst viele Augen in die Stiche."
own-trumps:
  en: "{who} has no trumps left, so it is up to yours to take the rich tricks."
  de: "{who} hat keinen Trumpf mehr, also musst du mit deinen die Stiche mit vielen Augen holen."
lead-trumps:
  en: "when you have the lead, play a trump, to help {who} draw the opponents’."
  de: "Wenn du ausspielst, bring Trumpf; so hilfst du {who:dat}, den Gegnern die Trümpfe zu ziehen."
trump-the-call:
  en: "you have no {suit}, so keep a trump to take {called} when that suit is led."
  de: "Du bist in {suit} frei, also heb einen Trumpf auf, um {called:acc} zu stechen."
seek:
  en: "when you have the lead, play {suit} to seek {called}, which your side may be able to trump."
  de: "Wenn du ausspielst, such mit {suit} {called:acc}; vielleicht kann deine Partei stechen."
  american:
    en: "when you have the lead, play {suit} to bring out {called}, which your side may be able to trump."
    de: "Wenn du ausspielst, such mit {suit} {called:acc}; vielleicht kann deine Partei stechen."
outlast:
  en: "you have at least as many trumps as the other side, so you can draw theirs, starting with {card}."
  de: "Du hast mindestens so viele Trümpfe wie die andere Partei und kannst ihr Trumpf ziehen, zuerst mit {card:dat}."
wait-with-trumps:
  en: "you hold only trumps, so save the best for a trick with many points."
  de: "Du hast nur noch Trumpf, also heb den besten für einen Stich mit vielen Augen auf."
make-trump:
  en: "{who} has no {suits:or}, so leading {suits:that suit|such a suit} costs {who} a trump or the trick."
  de: "{who} ist in {suits} frei; spielst du das an, kostet es {who:acc} einen Trumpf oder den Stich."
aces-first:
  en: "{who} has few trumps, so lead your top cards: each wins or costs {who} a trump."
  de: "{who} hat wenige Trümpfe, also spiel deine hohen Karten aus; jede gewinnt oder kostet einen Trumpf."
hold-suits:
  en: "{who} has few trumps and must win in the suits, so keep your best card in each, with a small one beside it."
  de: "{who} hat wenige Trümpfe und braucht Stiche in den Farben, also halt in jeder deine beste Karte und eine kleine dazu."
side-suits:
  en: "lead side suits rather than trumps, and add points to your side’s tricks."
  de: "Spiel Farbe statt Trumpf aus, und gib Augen in die Stiche deiner Partei."
  american:
    en: "lead fail rather than trump, and add points to your side’s tricks."
    de: "Spiel Fehlfarbe statt Trumpf aus, und gib Augen in die Stiche deiner Partei."
support:
  en: "without trumps, your part is to add points to your side’s tricks and keep them out of the others’."
  de: "Du hast keinen Trumpf, also gib Augen in die Stiche deiner Partei und keine in die der anderen."
short-suit:
  en: "{who} plays last when you lead, so choose a short suit, which {who} is likelier to have to follow."
  de: "Wenn du ausspielst, sitzt {who} hinten; nimm eine kurze Farbe, die {who} eher zugeben muss."
long-suit:
  en: "when you lead, choose a long suit, so that your side may trump it after {who} has played."
  de: "Wenn du ausspielst, nimm eine lange Farbe; vielleicht kann deine Partei hinter {who:dat} stechen."

# The tricks in the hand.
sure:
  en: "{cards} {cards:is a sure trick|are sure tricks}"
  de: "{cards} {cards:ist ein sicherer Stich|sind sichere Stiche}"
sure-down-to:
  en: "your {count} trumps down to {card} are sure tricks"
  de: "deine {count} höchsten Trümpfe sind sichere Stiche, sogar {card}"
sure-among:
  en: "{cards} make at least {count:one trick|two tricks} between them"
  de: "{cards} machen zusammen mindestens {count:einen Stich|zwei Stiche}"
sure-count:
  en: "your trumps, headed by {card}, make at least {count} {count:trick|tricks}"
  de: "deine Trümpfe, allen voran {card}, machen mindestens {count} {count:Stich|Stiche}"
nearly-sure:
  en: "your best trump, {card}, can be beaten only by {higher:or}"
  de: "über deinen besten Trumpf, {card:acc}, kommt nur {higher:or}"
winners:
  en: "only a trump can take {cards:or} from you"
  de: "über {cards:acc} kommt man nur mit Trumpf"
winners-in:
  en: "only a trump can take your {count} top cards in {suits}"
  de: "über deine {count} hohen Karten in {suits} kommt man nur mit Trumpf"
free-winners:
  en: "no opponent can beat {cards:or} if you lead {cards:it|them}"
  de: "spielst du {cards:acc} aus, kommt kein Gegner drüber"
free-winners-in:
  en: "no opponent can beat your {count} top cards in {suits} if you lead them"
  de: "spielst du deine {count} hohen Karten in {suits} aus, kommt kein Gegner drüber"
losers:
  en: "{cards} {cards:is your weak card|are your weak cards}"
  de: "{cards} {cards:ist deine Schwachstelle|sind deine Schwachstellen}"
losers-in:
  en: "you have {count} weak cards in {suits}"
  de: "in {suits} hast du {count} schwache Karten"

# Where points can come from.
smear:
  en: "{cards} can add {points} points to your side’s tricks"
  de: "mit {cards:dat} kannst du deiner Partei {points} Augen schmieren"
smear-to:
  en: "{cards} can add {points} points to tricks that {who:or} takes"
  de: "mit {cards:dat} kannst du {points} Augen schmieren, wenn {who:or} den Stich hat"
catch-by-trumping:
  en: "you have no {suit}, so a trump may catch {cards:or}"
  de: "du bist in {suit} frei und kannst vielleicht {cards:acc,or} stechen"
catch-trumps:
  en: "your top trumps may bring down {cards:or}"
  de: "auf deine hohen Trümpfe fällt vielleicht {cards:or}"
catch-ten:
  en: "{card} may catch {ten}"
  de: "{card} fängt vielleicht {ten:acc}"
set-up:
  en: "drive out {top}, and your high {suit:adj} cards are the best of that suit"
  de: "lock {top:acc} heraus, dann stehen deine hohen Karten in {suit}"
be-smeared:
  en: "your side can put its points on your sure tricks"
  de: "auf deine sicheren Stiche kann deine Partei Augen schmieren"
trump-with-points:
  en: "trump a suit that you lack with {cards:or}, to bring those points home"
  de: "stich eine Farbe, in der du frei bist, mit {cards:dat,or}, dann bringst du diese Augen heim"
own-points:
  en: "{cards} {cards:carries|carry} {points} of the points"
  de: "{cards} {cards:bringt|bringen} schon {points} Augen mit"
own-points-in:
  en: "your {count} top cards in {suits} carry {points} of the points"
  de: "deine {count} hohen Karten in {suits} bringen schon {points} Augen mit"
called-trick:
  en: "your partner’s {called:bare} should bring a rich trick"
  de: "{called} deines Partners sollte einen guten Stich bringen"
no-points:
  en: "you hold no ten or {ace}, so the big points must come from the others’ cards"
  de: "du hast weder Zehn noch {ace}, die meisten Augen müssen also von den anderen kommen"

# What to fear.
call-trumped:
  en: "the danger is that {called} gets trumped, so do not lead {suit} early"
  de: "gefährlich wird es, wenn {called} gestochen wird, also spiel {suit} nicht früh an"
sides-unknown:
  en: "until {card} shows, you cannot be sure who is with you"
  de: "bis {card} fällt, weißt du nicht sicher, wer zu dir gehört"
trumped:
  en: "{who} {who:has|have} no {suit} and may trump {card}"
  de: "{who} {who:ist|bist|sind|seid} in {suit} frei und {who:sticht|stichst|stechen|stecht} vielleicht {card:acc}"
bare-ten:
  en: "{card} stands alone, so {ace} may catch it"
  de: "{card} ist blank, steht also allein, und {ace} kann sie fangen"
guarded-ten:
  en: "keep {guard} beside {card}, or {ace} may catch it"
  de: "behalt {guard:acc} bei {card:dat}, sonst kann {ace} sie fangen"
fat-trumps:
  en: "take care not to lose {cards:or} to a higher trump"
  de: "pass auf, dass {cards:or} nicht unter einen höheren Trumpf fällt"
higher-trumps:
  en: "{cards} {cards:is|are} still out, so keep the {cards:trick that it takes|tricks that they take} cheap"
  de: "{cards} {cards:ist|sind} noch draußen, also lass {cards:diese Karte|diese Karten} nur wenige Augen holen"
smeared-losers:
  en: "the opponents will pile points on any trick that you lose, so throw a weak card when a trick is cheap"
  de: "auf jeden Stich, den du abgibst, schmieren die Gegner, also wirf Schwaches ab, wenn wenig im Stich liegt"
late-winners:
  en: "the longer you wait with {cards}, the likelier {cards:it is|they are} to be trumped"
  de: "je länger du mit {cards:dat} wartest, desto eher wird gestochen"

# Tout.
tout-draw:
  en: "You need every trick, and points do not count: draw the trumps from the top, then play your suits from the top."
  de: "Du brauchst jeden Stich, Augen zählen nicht: Zieh die Trümpfe von oben, dann spiel deine Farben von oben."
tout-cash:
  en: "You need every trick, and points do not count: play your surest cards first."
  de: "Du brauchst jeden Stich, Augen zählen nicht: Spiel die sichersten Karten zuerst."
tout-weak:
  en: "The danger is {card}, which {higher:or} can beat, so keep it back and hope that {higher:that card falls|those cards fall} first."
  de: "Gefährdet ist {card}, denn {higher} {higher:ist|sind} höher; heb diese Karte auf und hoff, dass die {higher:höhere vorher fällt|höheren vorher fallen}."
tout-weak-trump:
  en: "The danger is {card}: {higher} must fall before you have to play it."
  de: "Gefährdet ist {card}: {higher} {higher:muss|müssen} fallen, bevor du diese Karte spielst."
tout-only-trumped:
  en: "Your suits are solid from the top, so the one danger is that an opponent trumps."
  de: "In deinen Farben hast du die höchsten Karten; gefährlich ist nur, dass ein Gegner sticht."
tout-solid:
  en: "Once you have the lead and play from the top, no opponent can beat your cards."
  de: "Sobald du ausspielst und von oben spielst, kommt kein Gegner mehr drüber."
break-tout:
  en: "One trick for your side beats {who}, and points do not count."
  de: "Ein einziger Stich deiner Partei, und {who} hat verloren; Augen zählen nicht."
no-stopper:
  en: "You have no card that is likely to take it, so keep your highest cards in the suits that {who} may still hold."
  de: "Eine Karte, die ihn wohl macht, hast du nicht; behalt deine höchsten in den Farben, die {who} noch haben kann."
guarded-stopper:
  en: "Your hope is {card}: keep it, and keep {guards} to give to the higher {guards:card|cards}."
  de: "Deine Hoffnung ist {card}: Behalt dazu {guards:acc}, um auf die {guards:höhere Karte|höheren Karten} zuzugeben."
trump-stopper:
  en: "{card} can take that trick: the other side has nothing higher."
  de: "{card} kann diesen Stich machen: Die andere Partei hat nichts Höheres."
stoppers:
  en: "Hold on to {cards}, in case {who} has a lower card of {cards:that suit|those suits}."
  de: "Halt {cards:acc} fest, falls {who} dort noch eine kleinere Karte hat."

# Bettel.
bettel:
  en: "You must not take a trick: stay under each one with the highest card that can."
  de: "Du darfst keinen Stich machen: Bleib immer mit der höchsten Karte drunter, mit der es geht."
bettel-covered:
  en: "In each of your suits you have enough low cards to stay under whatever the others lead."
  de: "In jeder deiner Farben hast du genug kleine Karten, um unter jedem Ausspiel der anderen zu bleiben."
bettel-dangers:
  en: "Your danger is {cards}: the others have more low cards there than you can stay under."
  de: "Gefährlich {cards:ist|sind} {cards}: Dort haben die anderen mehr kleine Karten, als du abwehren kannst."
bettel-discard:
  en: "You have no {suits:or}, so such a lead lets you throw a dangerous card away."
  de: "In {suits} bist du frei; wird das angespielt, wirfst du eine gefährliche Karte ab."
break-bettel:
  en: "You win if {who} takes a single trick: lead low, and stay under {who:poss} card."
  de: "Ihr gewinnt, sobald {who} einen Stich macht: Spiel klein aus, und bleib unter der Karte von {who:dat}."
low-cards:
  en: "{cards} {cards:is your weapon|are your weapons}: {who} has nothing lower in {cards:that suit|those suits}."
  de: "{cards} {cards:ist deine Waffe|sind deine Waffen}: {who} hat dort nichts Kleineres."
no-low-card:
  en: "Get rid of your high cards when it is safe, so that you can stay low when it matters."
  de: "Werd deine hohen Karten los, wenn es nichts kostet, damit du im richtigen Moment drunter bleiben kannst."
bettel-free:
  en: "{who} has no {suits:or}, and would use such a lead to throw a dangerous card away."
  de: "{who} ist in {suits} frei und würde darauf eine gefährliche Karte abwerfen."

# Ramsch and leaster.
ramsch:
  en: "Whoever takes the most points loses: stay under, and if you must take a trick, take a cheap one."
  de: "Wer die meisten Augen hat, verliert: Bleib drunter, und wenn du einen Stich nehmen musst, dann einen billigen."
ramsch-ahead:
  en: "Nobody has more points than your {points}, and the most points lose: the next rich tricks must go to the others."
  de: "Niemand hat mehr Augen als deine {points}, und wer die meisten hat, verliert: Die nächsten teuren Stiche müssen an die anderen gehen."
ramsch-behind:
  en: "The most points lose: {who} has {most} and you have {points}, so keep it that way."
  de: "Wer die meisten Augen hat, verliert: {who} hat {most}, du hast {points}, und so soll es bleiben."
ramsch-decided:
  en: "{who} {who:has|have} {points} points, and nobody can take more. All that is left is the price, which doubles for each player without a trick."
  de: "{who} {who:hat|hast} {points} Augen, mehr bekommt niemand. Es geht nur noch um den Preis: Er verdoppelt sich für jeden ohne Stich."
sweep:
  en: "You have taken every trick so far: if you take the rest too, you win instead of losing (a Durchmarsch)."
  de: "Du hast bisher jeden Stich: Machst du auch die übrigen, gewinnst du, statt zu verlieren (Durchmarsch)."
stop-sweep:
  en: "{who} has taken every trick so far, and wins by taking them all: somebody must take one."
  de: "{who} hat bisher jeden Stich und gewinnt mit allen: Irgendwer muss einen machen."
leaster-trick:
  en: "The fewest points win, but only with a trick: take one cheap trick, and stay under the rest."
  de: "Die wenigsten Augen gewinnen, aber nur mit einem Stich: Hol dir einen billigen, und bleib sonst drunter."
leaster:
  en: "The fewest points win, and you have {points}: stay under every trick that you can."
  de: "Die wenigsten Augen gewinnen, und du hast {points}: Bleib drunter, wo es geht."
last-trick:
  en: "Beware of the last trick, which also takes the blind’s points."
  de: "Vorsicht beim letzten Stich: Wer ihn macht, bekommt auch die Augen des Blinden."
trick-with:
  en: "{card} is your best trump for that trick"
  de: "für diesen Stich ist {card} dein bester Trumpf"
high-trumps:
  en: "{cards} will probably take {cards:a trick|tricks}, so play {cards:it|them} when few points are at stake"
  de: "{cards} {cards:macht wohl einen Stich|machen wohl Stiche}, also spiel {cards:diese Karte|diese Karten}, wenn wenig im Stich liegt"
unload:
  en: "get rid of {cards} on other players’ tricks"
  de: "werd {cards:acc} in fremden Stichen los"
nothing-to-unload:
  en: "you hold no ten or {ace}, so beware of those that the others throw on your tricks"
  de: "du hast weder Zehn noch {ace}, also hüte dich vor denen, die dir die anderen in den Stich werfen"
exits:
  en: "Nobody can follow {cards:or} with a lower card, so {cards:it is|they are} your way to give up the lead."
  de: "Kleiner als {cards:or} kann niemand zugeben; damit wirst du das Ausspiel am besten los."

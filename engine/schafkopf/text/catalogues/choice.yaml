# Why one move before the play is better than another. The {opening} is as in finding.yaml.

double-as-favourite:
  en: "{opening} {hand}. You win {often}. On average that brings in more than it costs, so higher stakes work for you."
  de: "{opening} {hand}. Du gewinnst {often}. Im Schnitt bringt das mehr, als es kostet; ein höherer Einsatz nützt also dir."
do-not-double-a-loss:
  en: "{opening} {hand}. You win {often}. Higher stakes would mainly raise your losses."
  de: "{opening} {hand}. Du gewinnst {often}. Ein höherer Einsatz macht vor allem deine Verluste teurer."
too-slim-to-double:
  en: "{opening} {hand}. You win {often}. That is not sure enough, because higher stakes double a loss too."
  de: "{opening} {hand}. Du gewinnst {often}. Das ist nicht sicher genug, denn verdoppelt wird auch ein verlorenes Spiel."

trumps-and-aces:
  en: "{opening} {game} you have {trumps}, and {aces} to back them up. That wins {often}."
  de: "{opening} {game} hast du {trumps}, dazu {aces:acc}. Damit gewinnst du {often}."
trumps-and-a-void:
  en: "{opening} {game} you have {trumps}, and no {suits:or}, so you can trump there. That wins {often}."
  de: "{opening} {game} hast du {trumps}, und in {suits} bist du frei und kannst stechen. Damit gewinnst du {often}."
enough-trumps:
  en: "{opening} {game} you have {trumps}. From your seat that is enough to win {often}."
  de: "{opening} {game} hast du {trumps}. Auf deinem Platz gewinnst du damit {often}."
better-off-in-a-muss:
  en: "{opening} {game} you have {trumps}, and would win {often}. But passing earns more on average: if all pass, {EO} still gives you the game, without a Kontra."
  de: "{opening} {game} hast du {trumps} und würdest {often} gewinnen. „Weiter“ bringt im Schnitt aber mehr: Passen alle, spielst du mit {EO:dat} trotzdem, und zwar ohne Kontra."
better-off-as-partner:
  en: "{opening} {game} you have {trumps}, and would win {often}. But {card} makes you the partner of whoever picks, and that earns more on average."
  de: "{opening} {game} hast du {trumps} und würdest {often} gewinnen. Aber mit {card:dat} bist du der Partner dessen, der aufnimmt, und das bringt im Schnitt mehr."
better-off-passing:
  en: "{opening} {game} you have {trumps}, and would win {often}. But these cards earn more on average if you leave the game to others."
  de: "{opening} {game} hast du {trumps} und würdest {often} gewinnen. Im Schnitt bringt dein Blatt aber mehr, wenn du andere spielen lässt."
too-few-trumps:
  en: "{opening} {game} you have {trumps}, so the others have too many. You would win {often}, {verdict}."
  de: "{opening} {game} hast du {trumps}, die anderen haben also zu viele. Du würdest {often} gewinnen, {verdict}."
top-trumps-missing:
  en: "{opening} {game} you have {trumps}, but lack {missing}. You would win {often}, {verdict}."
  de: "{opening} {game} hast du {trumps}, aber dir fehlen {missing}. Du würdest {often} gewinnen, {verdict}."
too-many-losers:
  en: "{opening} {game} you have {trumps}, but {losers} can be beaten. You would win {often}, {verdict}."
  de: "{opening} {game} hast du {trumps}, aber über {losers:dat} steht noch eine höhere Karte. Du würdest {often} gewinnen, {verdict}."
does-not-pay:
  en: "{opening} {game} you have {trumps}. You would win {often}, {verdict}."
  de: "{opening} {game} hast du {trumps}. Du würdest {often} gewinnen, {verdict}."

# What stands before a finding against a move that is too bold, in place of its cost

too-bold:
  en: "{move} is too bold."
  de: "{move} ist zu gewagt."

# Leaving the rules of thumb. A {rule} is from yardstick.yaml.

winners-make-the-exception:
  en: "As a rule, {rule}. This hand is an exception, because {cards} should {cards:take a trick|each take a trick}."
  de: "Sonst gilt: {rule}. Dieses Blatt ist eine Ausnahme, weil du mit {cards:dat} wohl {cards:einen Stich|je einen Stich} machst."
exception:
  en: "That makes this hand an exception. As a rule, {rule}."
  de: "Darum ist dieses Blatt eine Ausnahme. Sonst gilt: {rule}."
winners-tip-it:
  en: "By the usual count this hand falls short. What tips it is that {cards} should {cards:take a trick|each take a trick}."
  de: "Nach der Faustregel reicht das Blatt nicht ganz. Den Ausschlag gibt, dass du mit {cards:dat} wohl {cards:einen Stich|je einen Stich} machst."
tempting-against-the-rule:
  en: "{rival:a} may pay more on average, but not surely enough for the risk. Keep to the rule: {rule}."
  de: "{rival:a} bringt im Schnitt vielleicht mehr, aber für das Risiko nicht sicher genug. Bleib bei der Regel: {rule}."
tempting:
  en: "{rival:a} may pay more on average, but not surely enough for the risk."
  de: "{rival:a} bringt im Schnitt vielleicht mehr, aber für das Risiko nicht sicher genug."
may-pay-more:
  en: "It is close: {other} may even pay a little more, but not clearly enough to leave the rule of thumb."
  de: "Es ist knapp: {other} bringt vielleicht sogar etwas mehr, aber nicht klar genug, um von der Faustregel abzuweichen."
about-as-good:
  en: "That is the rule of thumb. It is close, though: {other} is about as good."
  de: "So weit die Faustregel. Es ist aber knapp: {other} ist etwa gleich gut."
no-exception:
  en: "{other} pays no less here, but not clearly more either. So the rule stands: {rule}."
  de: "{other} bringt hier nicht weniger, aber auch nicht klar mehr. Es bleibt also dabei: {rule}."
beyond-the-count:
  en: "The rule of thumb is too rough for this hand: it says {usual}."
  de: "Für dieses Blatt ist die Faustregel zu grob: Sie rät zu {usual}."

take-a-partner:
  en: "{opening} It is safer with a partner: you win {often}; alone, {seldom}."
  de: "{opening} Mit Partner ist es sicherer: Du gewinnst {often}, allein {seldom}."
alone-pays-more:
  en: "{opening} You play with {trumps}, and win {often} without a partner. Alone you are paid much more."
  de: "{opening} Im Spiel hast du {trumps} und gewinnst auch ohne Partner {often}. Allein bekommst du viel mehr."
low-enough-for-a-bettel:
  en: "{opening} Your cards are low enough for a Bettel: you take no trick {often}."
  de: "{opening} Deine Karten sind niedrig genug für einen Bettel: Du bleibst {often} ohne Stich."
too-high-for-a-bettel:
  en: "{opening} A Bettel allows you no trick, and {card} is dangerously high. You would win the Bettel {seldom}."
  de: "{opening} Im Bettel darfst du keinen Stich machen, und {card} ist gefährlich hoch. Du würdest den Bettel {seldom} gewinnen."
tout-too-risky:
  en: "{opening} One lost trick loses a Tout, and you would win it {seldom}. The plain game you win {often}."
  de: "{opening} Ein einziger verlorener Stich kostet den Tout; du würdest ihn {seldom} gewinnen. Das einfache Spiel gewinnst du {often}."
tout-pays-double:
  en: "{opening} You take every trick {often}, and a Tout pays double."
  de: "{opening} Du machst {often} alle Stiche, und ein Tout zählt doppelt."
fewer-trumps-against-you:
  en: "{opening} Count the trumps against you: {few} in {game:a}, but {many} in {rival:a}. You win the first {often}, the second {seldom}."
  de: "{opening} Zähl die Trümpfe, die gegen dich stehen: {few} in {game:a,dat}, aber {many} in {rival:a,dat}. Das erste Spiel gewinnst du {often}, das zweite {seldom}."
fewer-losers:
  en: "{opening} Count your cards that can be beaten in their side suit: {few} in {game:a}, but {many} in {rival:a}. You win the first {often}, the second {seldom}."
  de: "{opening} Zähl deine Farbkarten, über denen noch eine höhere steht: {few} in {game:a,dat}, aber {many} in {rival:a,dat}. Das erste Spiel gewinnst du {often}, das zweite {seldom}."

call-the-shorter-suit:
  en: "{opening} You hold {few} {few:card|cards} in {suit}, but {many} in {rival}. In the shorter suit the called card is less likely to be trumped."
  de: "{opening} In {suit} hast du {few} {few:Karte|Karten}, in {rival} aber {many}. In der kürzeren Farbe wird die gerufene Karte seltener gestochen."
call-and-bury-the-other:
  en: "{opening} You must keep a card of the called suit. If you call {suit} and not {rival}, you are free to bury {cards}."
  de: "{opening} Von der gerufenen Farbe musst du eine Karte behalten. Rufst du {suit} statt {rival}, darfst du {cards:acc} drücken."
call-where-your-points-are:
  en: "{opening} In {suit}, your partner’s {ace} can bring {card} home. In {rival} you have fewer points to gain."
  de: "{opening} In {suit} kann dein Partner {card:acc} mit heimbringen. In {rival} hast du weniger Augen zu gewinnen."
call-with-a-cheap-card:
  en: "{opening} The called card may be trumped. In {suit} you then lose only {card} with it; in {rival} it would be {dear}."
  de: "{opening} Die gerufene Karte kann gestochen werden. In {suit} verlierst du dann nur {card:acc}, in {rival} wäre es {dear}."

offer-the-trump:
  en: "{opening} With a single trump, you do better beside a strong partner than in the games that the others would play."
  de: "{opening} Mit nur einem Trumpf fährst du neben einem starken Partner besser als in den Spielen, die sonst kämen."
keep-the-trump:
  en: "{opening} With this hand you do better in the games that would be played without an offer."
  de: "{opening} Mit diesem Blatt fährst du in den Spielen besser, die ohne dein Angebot kämen."
too-weak-to-take:
  en: "{opening} You have {trumps}, and your partner would have none. You would win {often}, which does not pay."
  de: "{opening} Du hast {trumps}, und dein Partner hätte keinen. Du würdest {often} gewinnen, das lohnt sich nicht."
strong-enough-to-take:
  en: "{opening} You have {trumps}, and get one more. With that you win {often}."
  de: "{opening} Du hast {trumps} und bekommst einen dazu. Damit gewinnst du {often}."
give-back-no-ace:
  en: "{opening} Keep {kept}: it can win you a trick once you have drawn trumps."
  de: "{opening} Behalte {kept:acc}: Damit kannst du einen Stich machen, wenn die Trümpfe gezogen sind."
give-back-a-whole-suit:
  en: "{opening} Without {card} you have no {suit} left and can trump there."
  de: "{opening} Ohne {card:acc} bist du in {suit} frei und kannst dort stechen."
give-back-points:
  en: "{opening} In your hand {card} may be caught. Your partner can add its {points} points to one of your tricks."
  de: "{opening} Bei dir kann {card} verloren gehen. Dein Partner kann die {points} Augen in einen deiner Stiche schmieren."
bury-no-trump:
  en: "{opening} Keep {kept}: you need your trumps to take tricks."
  de: "{opening} Behalte {kept:acc}: Deine Trümpfe brauchst du für die Stiche."
bury-a-whole-suit:
  en: "{opening} It pays to get rid of all your {suits}: then you can trump there."
  de: "{opening} Es lohnt sich, {suits} ganz wegzudrücken: Dann kannst du dort stechen."
bury-more-points:
  en: "{opening} It is better to put {many} points aside for your side than {few}."
  de: "{opening} Leg lieber {many} Augen für deine Partei beiseite als {few}."
keep-an-ace:
  en: "{opening} Keep {kept}: only a trump can beat {kept:it|them}, so you may win a trick there."
  de: "{opening} Behalte {kept:acc}: Da hilft den Gegnern nur ein Trumpf, du kannst damit also einen Stich machen."
keep-the-safer-ace:
  en: "{opening} Keep {kept} rather than {card}. You have fewer cards of its suit, so the others have more, and are less likely to trump it."
  de: "{opening} Behalte lieber {kept:acc} als {card:acc}. Von dieser Farbe hast du weniger, die anderen also mehr, und sie stechen seltener."
keep-the-stronger-card:
  en: "{opening} Keep {kept}: it is stronger than {card}."
  de: "{opening} Behalte {kept:acc}. {kept:pron} ist stärker als {card}."
under-never-wins:
  en: "{opening} The under card never wins, and {kept} may still take a trick."
  de: "{opening} Die verdeckte Karte macht nie einen Stich, {kept} vielleicht schon."
under-brings-points:
  en: "{opening} The under card goes to whoever wins the called suit. If that is your partner, {card} brings {points} points home."
  de: "{opening} Die verdeckte Karte geht an den, der den Stich in der gerufenen Farbe macht. Ist das dein Partner, bringt {card} {points} Augen heim."

# The solution of a puzzle on a card: {card} is right, and {other} is the tempting one.

right: {en: "Play {card}. {outcome}", de: "Spiel {card:acc}. {outcome}"}
wrong: {en: "And with {other}? {outcome}", de: "Und mit {other:dat}? {outcome}"}
best: {en: "**Best**. {effect}", de: "**Am besten**: {effect}"}
best-despite:
  en: "**Best**, although it may lose the trick. {effect}"
  de: "**Am besten**, auch wenn der Stich weggehen kann: {effect}"
worse: {en: "**Worse**. {effect}", de: "**Schlechter**: {effect}"}

# What happens in the open trick

own-takes:
  en: "You take this trick, with {points} {points:point|points}."
  de: "Du machst diesen Stich, mit {points} {points:Auge|Augen}."
own-trumps:
  en: "You trump, and take {points} {points:point|points}."
  de: "Du stichst und bekommst {points} {points:Auge|Augen}."
friend-takes:
  en: "{who}, on your side, takes this trick with {best}: {points} {points:point|points}."
  de: "{who} aus deiner Partei macht diesen Stich mit {best:dat}: {points} {points:Auge|Augen}."
friend-trumps:
  en: "{who}, on your side, trumps with {best} and takes {points} {points:point|points}."
  de: "{who} aus deiner Partei sticht mit {best:dat} und bekommt {points} {points:Auge|Augen}."
friend-keeps:
  en: "The trick stays with {who}, on your side: {points} {points:point|points}."
  de: "Der Stich bleibt bei {who:dat}, also in deiner Partei: {points} {points:Auge|Augen}."
foe-takes:
  en: "{who} takes this trick with {best}: {points} {points:point|points} for the other side."
  de: "{who} macht diesen Stich mit {best:dat}: {points} {points:Auge|Augen} für die andere Partei."
foe-trumps:
  en: "{who} trumps with {best}: {points} {points:point|points} for the other side."
  de: "{who} sticht mit {best:dat}: {points} {points:Auge|Augen} für die andere Partei."
foe-overtrumps:
  en: "{friend}, on your side, trumps with {low}, and it costs {who} {best} to go over: {points} {points:point|points} for the other side."
  de: "{friend} aus deiner Partei sticht mit {low:dat}, und das Überstechen kostet {who:acc} {best:acc}: {points} {points:Auge|Augen} für die andere Partei."
foe-keeps:
  en: "The trick stays with {who}: {points} {points:point|points} for the other side."
  de: "Der Stich bleibt bei {who:dat}: {points} {points:Auge|Augen} für die andere Partei."
declined:
  en: "{told} ({who} could beat that with {over}, but would gain nothing by it.)"
  de: "{told} ({who} käme mit {over:dat} drüber, hätte aber nichts davon.)"

# What becomes of a card in a later trick

takes:
  en: "In trick {number}, {who} {who:takes|take} {points} {points:point|points} with {card}."
  de: "In Stich {number} {who:holt|holst} {who} mit {card:dat} {points} {points:Auge|Augen}."
takes-rich:
  en: "In trick {number}, {who} {who:takes|take} {points} points with {card}, including {rich}."
  de: "In Stich {number} {who:holt|holst} {who} mit {card:dat} {points} Augen, darunter {rich:acc}."
trumps:
  en: "In trick {number}, {who} {who:trumps|trump} {suit} with {card}, for {points} {points:point|points}."
  de: "In Stich {number} {who:sticht|stichst} {who} {suit} mit {card:dat} und {who:holt|holst} {points} {points:Auge|Augen}."
trumps-rich:
  en: "In trick {number}, {who} {who:trumps|trump} with {card} and {who:takes|take} {points} points, including {rich}."
  de: "In Stich {number} {who:sticht|stichst} {who} mit {card:dat} und {who:holt|holst} {points} Augen, darunter {rich:acc}."
comes-home:
  en: "In trick {number}, {owner} {owner:gets|get} {card} home on {who:poss} trick."
  de: "In Stich {number} {owner:bringt|bringst} {owner} {card:acc} heim, denn {who} {who:macht|machst} den Stich."
adds-little:
  en: "{card} takes nothing: it falls in trick {number}, which {who} {who:takes|take}."
  de: "{card} macht keinen Stich, sondern fällt in Stich {number}, den {who} {who:macht|machst}."
falls:
  en: "In trick {number}, {card} falls to {who:poss} {best:bare}."
  de: "In Stich {number} {who:fängt|fängst} {who} {card:acc} mit {best:dat}."
is-trumped:
  en: "In trick {number}, {who} {who:trumps|trump} {card} with {best}."
  de: "In Stich {number} {who:sticht|stichst} {who} {card:acc} mit {best:dat}."
follows:
  en: "{card} falls in trick {number}, which {who} {who:trumps|trump}."
  de: "{card} fällt in Stich {number}, und {who} {who:sticht|stichst}."
thrown:
  en: "{card} ends up as a discard on trick {number}, which {who} {who:takes|take}."
  de: "{card} wird in Stich {number} abgeworfen, und den {who:macht|machst} {who}."

# The cause

keep:
  en: "The point is to keep {other}. {kept} {without} {instead}"
  de: "Es kommt darauf an, {other:acc} zu behalten. {kept} {without} {instead}"
goes-over:
  en: "If you play {other} now, the other side gets {key}."
  de: "Spielst du {other:acc} gleich, geht {key} an die andere Partei."
left-with:
  en: "If you play {other} now, you are left with {key}."
  de: "Spielst du {other:acc} gleich, bleibt dir {key}."
keep-the-higher:
  en: "The point is to keep the higher card: {other} beats {over}, and {card} does not. {kept} What if you are left with {card}? {instead}"
  de: "Die höhere Karte muss bleiben: {other} kommt über {over:acc}, {card} nicht. {kept} Und wenn dir {card} bleibt? {instead}"
wait:
  en: "The point is that {other} is lost in this trick, but safe in a later one. {kept}"
  de: "In diesem Stich ist {other} verloren, in einem späteren nicht. {kept}"
lost-anyway:
  en: "The point is that {card} is lost either way, while {other} can still be saved. {kept}"
  de: "{card} ist so oder so verloren, {other} dagegen noch zu retten. {kept}"
now:
  en: "The point is that {card} does more now than later. What if you keep it? {instead}"
  de: "{card} bringt jetzt mehr als später. Und wenn du {card:pron,acc} aufhebst? {instead}"
less-later:
  en: "The point is that {card} takes {points} points now. Kept for trick {number}, it brings only {less}."
  de: "{card} holt jetzt {points} Augen. Hebst du {card:pron,acc} für Stich {number} auf, bringt {card:pron} nur {less}."
this-trick:
  en: "The point is this very trick. It brings your side {points} {points:point|points}. After {other}, {who} takes it with {over}, and the other side gets {lost}. {later}"
  de: "Es geht um genau diesen Stich. Er bringt deiner Partei {points} {points:Auge|Augen}. Nach {other:dat} macht ihn {who} mit {over:dat}, und die andere Partei bekommt {lost}. {later}"
out-of-reach:
  en: "The point is that {who} beats {other} with {over}, while {card} holds and brings {points} {points:point|points}. {later}"
  de: "Über {other:acc} kommt {who} mit {over:dat}; {card} dagegen hält und bringt {points} {points:Auge|Augen}. {later}"
lost-later:
  en: "Nor does your side then get {key} later. {fate}"
  de: "{key:acc} bekommt deine Partei dann auch später nicht. {fate}"
regains:
  en: "If your side misses the {total} points of this trick, it wins back only {points} later."
  de: "Entgehen deiner Partei die {total} Augen dieses Stichs, holt sie später nur {points} davon wieder herein."
regains-nothing:
  en: "Once this trick is lost, the later ones do not make up for any of it."
  de: "Ist dieser Stich weg, kommt davon später nichts wieder herein."
more-points:
  en: "The point is that your side gets this trick either way, and {card} puts {extra} more {extra:point|points} into it."
  de: "Deine Partei macht diesen Stich so oder so, und {card} bringt {extra} {extra:Auge|Augen} mehr hinein."
fewer-points:
  en: "The point is to lose this trick cheaply: {other} puts {extra} more {extra:point|points} into it."
  de: "Dieser Stich soll billig weggehen, und {other} gibt {extra} {extra:Auge|Augen} mehr hinein."
two-lines:
  en: "Compare the two lines. After {card}, your side gets {key}. {good} After {other}, {key} goes to the other side. {bad}"
  de: "Vergleich die beiden Verläufe. Nach {card:dat} bekommt deine Partei {key:acc}. {good} Nach {other:dat} geht {key} an die andere Partei. {bad}"
adds-up:
  en: "Compare the two lines trick by trick: after {card}, your side collects {margin} {margin:point|points} more."
  de: "Vergleich die beiden Verläufe Stich für Stich: Nach {card:dat} sammelt deine Partei {margin} {margin:Auge|Augen} mehr."
spends:
  en: "The point is that {who} parts with {key} in this trick. After {other}, {who} still has it. {fate}"
  de: "In diesem Stich gibt {who} {key:acc} her, und darauf kommt es an. Nach {other:dat} hat {who} die Karte noch. {fate}"
drives-out:
  en: "The point is that {who} pays for this trick with {key}, and cannot use it later. {good} After {other}, {who} still has {key}. {bad}"
  de: "Dieser Stich kostet {who:acc} {key:acc}, und die Karte fehlt später. {good} Nach {other:dat} hat {who} {key:acc} noch. {bad}"
cleared-now:
  en: "The point is that this trick costs {who} {over}, which is then no danger to {key}. {good} After {other}, {who} still has {over}. {bad}"
  de: "Dieser Stich kostet {who:acc} {over:acc}, und damit ist die Gefahr für {key:acc} weg. {good} Nach {other:dat} hat {who} {over:acc} noch. {bad}"
cleared-by-kept:
  en: "The point is to keep {other}: in trick {number} it brings out {who:poss} {over:bare}, which is then no danger to {key}. {good} If you play {other} now, that fails. {bad}"
  de: "Es kommt darauf an, {other:acc} zu behalten: In Stich {number} holst du damit {over:acc} von {who:dat} heraus, und die Gefahr für {key:acc} ist weg. {good} Spielst du {other:acc} gleich, klappt das nicht. {bad}"
cleared-later:
  en: "The point is the order of the tricks: after {card}, {who:poss} {over:bare} goes in trick {number}, before it can catch {key}. {good} After {other}, the two meet. {bad}"
  de: "Es kommt auf die Reihenfolge an: Nach {card:dat} gibt {who} {over:acc} schon in Stich {number} her, bevor {key} fällt. {good} Nach {other:dat} treffen die beiden aufeinander. {bad}"
in-time:
  en: "The point is to get {key} home before {who} can catch it with {over}. After {card}, there is time for that. {good} After {other}, there is not. {bad}"
  de: "{key} muss daheim sein, bevor {who} mit {over:dat} drüber kann. Nach {card:dat} reicht die Zeit. {good} Nach {other:dat} reicht sie nicht. {bad}"
trumps-first:
  en: "The point is to draw trumps first: {card} pulls {who:poss} {over:bare}, which would trump {other}. {kept}"
  de: "Erst muss Trumpf gezogen werden: {card} holt {over:acc} von {who:dat}, sonst wird {other} damit gestochen. {kept}"
friend-uses:
  en: "The point is that {who} can put {key} to use in this trick. After {other}, that chance is gone. {fate}"
  de: "So kann {who} {key:acc} in diesem Stich anbringen. Nach {other:dat} ist die Gelegenheit vorbei. {fate}"
friend-saves:
  en: "The point is that {who} can keep {key}, which falls at once after {other}. {fate}"
  de: "So kann {who} {key:acc} behalten; nach {other:dat} fällt {key:pron} sofort. {fate}"
foe-stuck:
  en: "The point is that after {other}, {use}. After {card}, {who} is left holding {key}. {fate}"
  de: "Nach {other:dat} {use}. Nach {card:dat} bleibt {who} auf {key:dat} sitzen. {fate}"
wins-with:
  en: "{who} can take this trick with {key}"
  de: "kann {who} diesen Stich mit {key:dat} machen"
unloads:
  en: "{who} brings {key} home in this very trick"
  de: "bringt {who} {key:acc} gleich in diesem Stich heim"
no-discard-left:
  en: "The point is that {who} parts with {spare} now, and cannot throw it on your side’s trick later. {good} After {other}, {who} throws {spare} there and saves {key}. {bad}"
  de: "So gibt {who} {spare:acc} jetzt her und kann {spare:pron,acc} später nicht mehr abwerfen. {good} Nach {other:dat} wirft {who} dort {spare:acc} ab und rettet {key:acc}. {bad}"
own-void:
  en: "The point is that you are then out of {suit}. {free} Keep {key}, and you must follow suit with it in trick {number}."
  de: "Danach bist du in {suit} frei, und darauf kommt es an. {free} Behältst du {key:acc}, musst du {key:pron,acc} in Stich {number} zugeben."
friend-void:
  en: "The point is that {who} gets rid of {key}, and is then out of {suit}. {free} After {other}, {who} must follow suit in trick {number}."
  de: "So wird {who} {key:acc} los und ist in {suit} frei. {free} Nach {other:dat} muss {who} in Stich {number} zugeben."
foe-void:
  en: "The point is that {other} lets {who} get rid of {key}, and so of {suit}. {free} After {card}, {who} must follow suit in trick {number}."
  de: "Nach {other:dat} wird {who} {key:acc} los und ist in {suit} frei. {free} Nach {card:dat} muss {who} in Stich {number} zugeben."
guard:
  en: "The point is that {other} guards {key}: you follow suit with it in trick {number}. {saved} Without the guard it goes differently. {lost}"
  de: "{other} deckt {key:acc}: In Stich {number} gibst du {other:pron,acc} zu. {saved} Ohne diese Deckung läuft es anders. {lost}"
keep-to-draw:
  en: "The point is to keep {other}: you lead it to trick {number}, and it draws {who:poss} {key:bare}. If you play {other} now, that trump is not drawn. {fate}"
  de: "Es kommt darauf an, {other:acc} zu behalten: In Stich {number} ziehst du damit {key:acc} von {who:dat}. Spielst du {other:acc} gleich, wird dieser Trumpf nicht gezogen. {fate}"
keep-to-lead:
  en: "The point is to keep {other} for a later lead. {fate} If you are left with {card} instead, you lead that to trick {number}, and {who} takes {points} points with {over}."
  de: "Du brauchst {other:acc} für ein späteres Ausspiel. {fate} Bleibt dir stattdessen {card}, spielst du {card:pron,acc} zu Stich {number} aus, und {who} holt mit {over:dat} {points} Augen."
shed:
  en: "The point is to be rid of {card}. If you keep it, you lead it to trick {number}, and {who} takes {points} points with {over}. Without that lead, {over} wins nothing. {fate}"
  de: "Du musst {card:acc} loswerden. Sonst spielst du {card:pron,acc} zu Stich {number} aus, und {who} holt mit {over:dat} {points} Augen. Ohne dieses Ausspiel macht {over} keinen Stich. {fate}"
lead:
  en: "{point} After {card}, {who} {who:leads|lead} {led}. {good} After {other}, {rival} {rival:leads|lead} {rivals_lead}. {bad}"
  de: "{point} Nach {card:dat} {who:bringt|bringst} {who} {led:acc}. {good} Nach {other:dat} {rival:bringt|bringst} {rival} {rivals_lead:acc}. {bad}"
lead-is-worth:
  en: "The point is who leads next: with the very same cards, your side gets {loss} {loss:point|points} more if {who} {who:leads|lead} than if {rival} {rival:does|do}."
  de: "Es kommt darauf an, wer danach ausspielt: Bei genau denselben Karten bekommt deine Partei {loss} {loss:Auge|Augen} mehr, wenn {who} {who:ausspielt|ausspielst} und nicht {rival}."
trick-and-lead:
  en: "The point is that your side gets this trick, and with it the lead."
  de: "Es geht um diesen Stich und um das Ausspiel danach."
later-lead:
  en: "The point is who is on lead in trick {number}."
  de: "Es kommt darauf an, wer zu Stich {number} ausspielt."
draws:
  en: "That draws {who:poss} {over:bare}. {good}"
  de: "Das zieht {who:dat} {over:acc}. {good}"

# With hidden cards

better-always:
  en: "With best play afterwards, {card} does better than {other} in almost every likely layout of the cards."
  de: "Spielen danach alle fehlerfrei, bringt {card} bei fast jeder wahrscheinlichen Verteilung mehr als {other}."
better-or-same:
  en: "With best play afterwards, {card} does better in about {better} of 10 likely layouts, and hardly ever worse."
  de: "Spielen danach alle fehlerfrei, bringt {card} bei etwa {better} von 10 wahrscheinlichen Verteilungen mehr, und fast nie weniger."
better-and-worse:
  en: "With best play afterwards, {card} does better in about {better} of 10 likely layouts, and {other} in about {worse}."
  de: "Spielen danach alle fehlerfrei, bringt {card} bei etwa {better} von 10 wahrscheinlichen Verteilungen mehr, {other} bei etwa {worse}."
chiefly-if:
  en: "{often} {card} gains chiefly if {condition}."
  de: "{often} {card} ist vor allem dann besser, wenn {condition}."
if-holds: {en: "{who} holds {card}", de: "{who} {card:acc} hat"}
if-void: {en: "{who} is out of {suit}", de: "{who} in {suit} frei ist"}
if-follows: {en: "{who} can still follow {suit}", de: "{who} noch {suit} zugeben kann"}
example:
  en: "Take the layout shown below. {cause}"
  de: "Nimm die Verteilung unten. {cause}"

# The lines that are shown as cards

line:
  en: "After {card}: {points} {points:point|points} for your side"
  de: "Nach {card:dat}: {points} {points:Auge|Augen} für deine Partei"

# The solution of a puzzle on a card: {card} is right, and {other} is the tempting one.

right: {en: "Play {card}. {outcome}", de: "Spiel {card:acc}. {outcome}"}
wrong: {en: "And with {other}? {outcome}", de: "Und mit {other:dat}? {outcome}"}
fails-too:
  en: "{other} is tempting, but in that line your side does not get {key}. {fate}"
  de: "{other} liegt nahe, aber in dieser Variante bekommt deine Partei {key:acc} nicht. {fate}"
fails-in-all:
  en: "{other} is tempting, but compare the tricks. {totals}"
  de: "{other} liegt nahe, aber vergleich die Stiche. {totals}"
fails-wholly:
  en: "{other} is tempting, but your side then takes no more tricks."
  de: "{other} liegt nahe, aber dann macht deine Partei keinen Stich mehr."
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
own-overtrumps:
  en: "You overtrump {low}, and take {points} {points:point|points}."
  de: "Du überstichst {low:acc} und bekommst {points} {points:Auge|Augen}."
friend-overtrumps:
  en: "{who}, on your side, overtrumps {low} with {best} and takes {points} {points:point|points}."
  de: "{who} aus deiner Partei übersticht {low:acc} mit {best:dat} und bekommt {points} {points:Auge|Augen}."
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
  en: "{friend}, on your side, trumps with {low}, and {who} goes over with {best}: {points} {points:point|points} for the other side."
  de: "{friend} aus deiner Partei sticht mit {low:dat}, und {who} übersticht mit {best:dat}: {points} {points:Auge|Augen} für die andere Partei."
foe-keeps:
  en: "The trick stays with {who}: {points} {points:point|points} for the other side."
  de: "Der Stich bleibt bei {who:dat}: {points} {points:Auge|Augen} für die andere Partei."
declined:
  en: "{told} {who} could beat that with {over}, {why}."
  de: "{told} {who} käme mit {over:dat} drüber, {why}."
saves-it:
  en: "but keeps {over:pron} for trick {number}, where it takes {points} {points:point|points}; using it sooner would be no better"
  de: "hebt {over:pron,acc} aber für Stich {number} auf und holt dort {points} {points:Auge|Augen}; die Karte früher zu spielen wäre auch nicht besser"
gains-nothing:
  en: "but that would bring no more points in the end"
  de: "doch mehr Augen kämen dabei am Ende nicht heraus"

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

enough:
  en: "{counted}"
  de: "{counted}"
count:
  en: "Count: your side has {before}, and this trick brings {points} more. That is {total}, and enough whatever comes after."
  de: "Zähl mit: Deine Partei hat {before}, und dieser Stich bringt {points} dazu. Das sind {total}, und die reichen, egal was noch kommt."
count-with-bury:
  en: "Count: your side has {before}, with the {buried} in the bury, and this trick brings {points} more. That is {total}, and enough whatever comes after."
  de: "Zähl mit: Deine Partei hat {before}, davon {buried} gedrückt, und dieser Stich bringt {points} dazu. Das sind {total}, und die reichen, egal was noch kommt."
cannot-trump:
  en: "{who} must follow {suit} and so cannot trump. A lead of {free} would leave {who} free to."
  de: "{who} muss {suit} zugeben und kann nicht stechen. In {free} dagegen ist {who} frei und könnte stechen."
cannot-overtrump:
  en: "{who} must follow {suit} and so cannot overtrump. A lead of {free} would leave {who} free to."
  de: "{who} muss {suit} zugeben und kann nicht überstechen. In {free} dagegen ist {who} frei und käme drüber."
enough-now:
  en: "{counted} After {other}, the chance does not come again. {fate}"
  de: "{counted} Nach {other:dat} kommt die Gelegenheit nicht wieder. {fate}"
cash:
  en: "The point is to take a trick with {card} while you can: it brings {points} points now. In the line after {other}, {card} takes none. {fate}"
  de: "{card} muss jetzt heim und holt {points} Augen. In der Variante mit {other:dat} macht {card} keinen Stich. {fate}"
now-or-never:
  en: "The point is that leading {card} brings your side {key}, in a trick of {points} points. In the line after {other}, your side does not get {key}. {fate}"
  de: "Spielst du {card:acc} aus, bekommt deine Partei {key:acc}, in einem Stich mit {points} Augen. In der Variante mit {other:dat} bekommt ihr {key:acc} nicht. {fate}"
catches-trump:
  en: "The point is to catch {owner:poss} {key:bare} with a round of trumps, in a trick of {points} points. In the line after {other}, your side does not get {key}. {fate}"
  de: "Eine Trumpfrunde fängt {key:acc} von {owner:dat}, in einem Stich mit {points} Augen. In der Variante mit {other:dat} bekommt ihr {key:acc} nicht. {fate}"
lets-trump:
  en: "The point is to let {who} trump now: that brings your side {points} points, including {key}. In the line after {other}, your side does not get {key}. {fate}"
  de: "Lass {who:acc} jetzt stechen: Das bringt deiner Partei {points} Augen, darunter {key:acc}. In der Variante mit {other:dat} bekommt ihr {key:acc} nicht. {fate}"
last-trump:
  en: "The point is to draw trumps first: {card} pulls {pulled}, and then {foes} {foes:has|have} none left to trump {suit} with. {good} After {other}, the other side gets {key}. {bad}"
  de: "Erst muss Trumpf gezogen werden. {card} holt {pulled:acc}, und dann {foes:kann|kannst|können|könnt} {foes} {suit} nicht mehr stechen. {good} Nach {other:dat} geht {key} an die andere Partei. {bad}"
keep:
  en: "You need {other} later. {kept} {without} {instead}"
  de: "Du brauchst {other:acc} später noch. {kept} {without} {instead}"
goes-over:
  en: "If you play {other} now, the other side gets {key}."
  de: "Spielst du {other:acc} gleich, geht {key} an die andere Partei."
left-with:
  en: "If you play {other} now, you are left with {key}."
  de: "Spielst du {other:acc} gleich, bleibt dir {key}."
keep-the-higher:
  en: "You need the higher card later: {other} beats {over}, and {card} does not. {kept} What if you are left with {card}? {instead}"
  de: "Die höhere Karte muss bleiben. {other} kommt über {over:acc}, {card} nicht. {kept} Und wenn dir {card} bleibt? {instead}"
leave-to-friend:
  en: "Leave this trick to {who}, and keep {other} for a later one. {kept} {without} {instead}"
  de: "Überlass diesen Stich {who:dat} und heb dir {other:acc} für einen späteren auf. {kept} {without} {instead}"
low-will-do:
  en: "{who} takes this trick with {over} after either card, so the lower one will do. That keeps {other} for a later trick. {kept} {without} {instead}"
  de: "{who} macht diesen Stich in beiden Fällen mit {over:dat}, also reicht die kleinere Karte. So bleibt dir {other} für später. {kept} {without} {instead}"
stopper:
  en: "You need to keep {other}: while you hold it, {who:poss} {key:bare} is no winner. {good} If you play {other} now, it becomes one. {bad}"
  de: "Du musst {other:acc} behalten: Solange du {other:pron,acc} hast, ist {key} von {who:dat} nicht hoch. {good} Spielst du {other:acc} gleich, wird {key} hoch. {bad}"
keep-both:
  en: "You need to keep {other}, so that both it and {key} take a trick later. {kept} {good} If you play {other} now, {key} takes trick {number} instead, and you are left with {card}. {instead}"
  de: "Du musst {other:acc} behalten: So machst du damit und mit {key:dat} später je einen Stich. {kept} {good} Spielst du {other:acc} gleich, geht {key} schon für Stich {number} drauf, und dir bleibt {card}. {instead}"
wait:
  en: "{other} is lost in this trick, but safe in a later one. {kept}"
  de: "In diesem Stich ist {other} verloren, in einem späteren nicht. {kept}"
lost-anyway:
  en: "{card} is lost either way, while {other} can still be saved. {kept}"
  de: "{card} ist so oder so verloren, {other} dagegen noch zu retten. {kept}"
now:
  en: "The point is to play {card} now, while your side gets the trick. In the line after {other}, {card} is lost. {instead}"
  de: "{card} muss jetzt fallen, solange deine Partei den Stich macht. In der Variante mit {other:dat} geht {card} verloren. {instead}"
this-trick:
  en: "The point is this very trick. It brings your side {points} {points:point|points}. After {other}, {who} takes it with {over}, and the other side gets {lost}. {later}"
  de: "Es geht um genau diesen Stich. Er bringt deiner Partei {points} {points:Auge|Augen}. Nach {other:dat} macht ihn {who} mit {over:dat}, und die andere Partei bekommt {lost}. {later}"
out-of-reach:
  en: "The point is that {who} beats {other} with {over}, while {card} holds and brings {points} {points:point|points}. {later}"
  de: "Über {other:acc} kommt {who} mit {over:dat}; {card} dagegen hält und bringt {points} {points:Auge|Augen}. {later}"
lost-later:
  en: "Nor does your side then get {key} later. {fate}"
  de: "{key:acc} bekommt deine Partei dann auch später nicht. {fate}"
loses-more:
  en: "It does not end there: the other side then gets {key} as well. {fate}"
  de: "Dabei bleibt es nicht: Auch {key} geht dann an die andere Partei. {fate}"
gains-more:
  en: "After {card}, your side also wins {key}. {fate}"
  de: "Nach {card:dat} bekommt deine Partei auch {key:acc}. {fate}"
regains:
  en: "If your side misses the {total} points of this trick, it wins back {points} later, and ends {margin} lower."
  de: "Entgehen deiner Partei die {total} Augen dieses Stichs, holt sie später nur {points} wieder herein und hat am Ende {margin} weniger."
regains-nothing:
  en: "Once this trick is lost, the later ones do not make up for any of it."
  de: "Ist dieser Stich weg, kommt davon später nichts wieder herein."
more-points:
  en: "The point is that your side gets this trick either way, and {card} puts {extra} more {extra:point|points} into it."
  de: "Deine Partei macht diesen Stich so oder so, und {card} bringt {extra} {extra:Auge|Augen} mehr hinein."
smear-now:
  en: "{told} In the line after {other}, {card} is lost. {fate}"
  de: "{told} In der Variante mit {other:dat} geht {card} verloren. {fate}"
no-room:
  en: "{told} The later tricks of your side have no room for all your points. See what happens after {other}. {fate}"
  de: "{told} In den späteren Stichen deiner Partei bringst du nicht mehr alle deine Augen unter. Das zeigt sich nach {other:dat}. {fate}"
fewer-points:
  en: "Lose this trick cheaply: {other} puts {extra} more {extra:point|points} into it."
  de: "Dieser Stich soll billig weggehen; mit {other:dat} {extra:wäre|wären} {extra} {extra:Auge|Augen} mehr drin."
spends:
  en: "The point is that after {card}, {who} parts with {key} in this trick. After {other}, {who} still has it. {fate}"
  de: "Nach {card:dat} gibt {who} in diesem Stich {key:acc} her, und darauf kommt es an. Nach {other:dat} hat {who} die Karte noch. {fate}"
wears-down:
  en: "The point is to draw a round of trumps, which costs {who} {key}. In that line, {who} takes {few} {few:trick|tricks} with trumps; after {other}, it is {more}."
  de: "Eine Trumpfrunde kostet {who:acc} {key:acc}, und darauf kommt es an. So macht {who} mit Trumpf {few} {few:Stich|Stiche}; nach {other:dat} sind es {more}."
drives-out:
  en: "The point is that after {card}, {who} pays for this trick with {key}, and cannot use it later. So your side gets {loot}. {good} After {other}, {who} still has {key}. {bad}"
  de: "Nach {card:dat} kostet der Stich {who:acc} {key:acc}, und die Karte fehlt später. So bekommt deine Partei {loot:acc}. {good} Nach {other:dat} hat {who} {key:acc} noch. {bad}"
cleared-now:
  en: "The point is that after {card}, this trick costs {who} {over}, which is then no danger to {key}. {good} After {other}, {who} still has {over}. {bad}"
  de: "Nach {card:dat} kostet der Stich {who:acc} {over:acc}, und damit ist die Gefahr für {key:acc} weg. {good} Nach {other:dat} hat {who} {over:acc} noch. {bad}"
cleared-by-kept:
  en: "You need to keep {other}: in trick {number} it brings out {who:poss} {over:bare}, which is then no danger to {key}. {good} If you play {other} now, that fails. {bad}"
  de: "Du musst {other:acc} behalten: In Stich {number} holst du damit {over:acc} von {who:dat} heraus, und die Gefahr für {key:acc} ist weg. {good} Spielst du {other:acc} gleich, klappt das nicht. {bad}"
trumps-first:
  en: "The point is to draw trumps first: {card} pulls {pulled}. Otherwise {who} trumps {other} with {over}. {kept}"
  de: "Erst muss Trumpf gezogen werden, und {card} holt {pulled:acc}. Sonst sticht {who} {other:acc} mit {over:dat}. {kept}"
friend-trumps-now:
  en: "The point is to let {who} trump with {key} while there is time. In the line after {other}, it does not come to that. {fate}"
  de: "Lass {who:acc} mit {key:dat} stechen, solange es geht. In der Variante mit {other:dat} kommt es dazu nicht mehr. {fate}"
left-to-lead:
  en: "The point is that {other} lets {who} throw off {key}. After {card}, {who} still has it, and leads it to trick {number}. {fate}"
  de: "Nach {other:dat} kann {who} {key:acc} abwerfen. Nach {card:dat} hat {who} die Karte noch und spielt sie zu Stich {number} aus. {fate}"
friend-uses:
  en: "The point is that after {card}, {who} can put {key} to use in this trick. The line after {other} goes differently. {fate}"
  de: "Nach {card:dat} kann {who} {key:acc} in diesem Stich anbringen. In der Variante mit {other:dat} läuft es anders. {fate}"
friend-saves:
  en: "The point is that after {card}, {who} can keep {key} for later. {good} After {other}, {key} goes at once. {bad}"
  de: "Nach {card:dat} kann {who} {key:acc} für später behalten. {good} Nach {other:dat} fällt {key} sofort. {bad}"
foe-stuck:
  en: "The point is to give {who} no chance to use {key}. After {other}, {use}. After {card}, {who} is left holding it. {fate}"
  de: "{who} darf {key:acc} nicht anbringen. Nach {other:dat} {use}. Nach {card:dat} bleibt {who} darauf sitzen. {fate}"
wins-with:
  en: "{who} takes this trick with it"
  de: "macht {who} damit diesen Stich"
unloads:
  en: "{who} brings it home in this very trick"
  de: "bringt {who} die Karte gleich in diesem Stich heim"
no-discard-left:
  en: "The point is that after {card}, {who} parts with {spare} now, and cannot throw it on your side’s trick later. {good} After {other}, {who} throws {spare} there and saves {key}. {bad}"
  de: "Nach {card:dat} gibt {who} {spare:acc} jetzt her und kann {spare:pron,acc} später nicht mehr abwerfen. {good} Nach {other:dat} wirft {who} dort {spare:acc} ab und rettet {key:acc}. {bad}"
own-void:
  en: "The point is that {card} leaves you out of {suit}. {free} Keep {key}, and you must follow suit with it in trick {number}."
  de: "Nach {card:dat} bist du in {suit} frei, und darauf kommt es an. {free} Behältst du {key:acc}, musst du {key:pron,acc} in Stich {number} zugeben."
void-and-rid:
  en: "The point is that {card} leaves you out of {suit}. {free} Keep {key}, and you lead it yourself later. {bound}"
  de: "Nach {card:dat} bist du in {suit} frei, und darauf kommt es an. {free} Behältst du {key:acc}, spielst du {key:pron,acc} später selbst aus. {bound}"
friend-void:
  en: "The point is that after {card}, {who} gets rid of {key}, and is then out of {suit}. {free} After {other}, {who} must follow suit in trick {number}."
  de: "Nach {card:dat} wird {who} {key:acc} los und ist in {suit} frei. {free} Nach {other:dat} muss {who} in Stich {number} zugeben."
foe-void:
  en: "The point is that {other} lets {who} get rid of {key}, and so of {suit}. {free} After {card}, {who} must follow suit in trick {number}."
  de: "Nach {other:dat} wird {who} {key:acc} los und ist in {suit} frei. {free} Nach {card:dat} muss {who} in Stich {number} zugeben."
guard:
  en: "{other} guards {key}: you follow suit with it in trick {number}. {saved} Without the guard it goes differently. {lost}"
  de: "{other} deckt {key:acc}: In Stich {number} gibst du {other:pron,acc} zu. {saved} Ohne diese Deckung läuft es anders. {lost}"
keep-to-draw:
  en: "You need to keep {other}: you lead it to trick {number}, and it draws {pulled}. If you play {other} now, {key} is not drawn. {fate}"
  de: "Du musst {other:acc} behalten: In Stich {number} ziehst du damit {pulled:acc}. Spielst du {other:acc} gleich, wird {key} nicht gezogen. {fate}"
keep-for-trumps:
  en: "You need {other} for the rounds of trumps that catch {key}. {kept} {good} If you play {other} now, you are a trump short for that. {bad}"
  de: "Du brauchst {other:acc} für die Trumpfrunden, in denen deine Partei {key:acc} fängt. {kept} {good} Spielst du {other:acc} gleich, fehlt dir dafür ein Trumpf. {bad}"
shed-loser:
  en: "The point is to shed a loser. {how} If you keep {card} instead, it loses trick {number}, where {who} takes {points} {points:point|points} with {over}."
  de: "Du musst eine Verlustkarte loswerden. {how} Behältst du stattdessen {card:acc}, verlierst du damit Stich {number}, und {who} holt mit {over:dat} {points} {points:Auge|Augen}."
shed-free:
  en: "Your side gets this trick without {other}, so {card} can go for nothing."
  de: "Diesen Stich macht deine Partei auch ohne {other:acc}, also kostet dich {card} jetzt nichts."
shed-cheaply:
  en: "Now {card} goes on a trick of {points} {points:point|points}."
  de: "Jetzt fällt {card} in einen Stich mit {points} {points:Auge|Augen}."
shed-and-keep:
  en: "{how} That saves {other} for later. {kept}"
  de: "{how} So bleibt dir {other} für später. {kept}"
hand-over:
  en: "You need to keep {other} to give up the lead: in trick {number} it puts {who} in, who leads {led}. {good} If you play {other} now, the other side gets {key}. {bad}"
  de: "Du brauchst {other:acc}, um das Ausspiel abzugeben: In Stich {number} bringst du damit {who:acc} an den Stich, und dann kommt {led}. {good} Spielst du {other:acc} gleich, geht {key} an die andere Partei. {bad}"
keep-to-follow:
  en: "You need to keep {other}: you follow with it in trick {number}, so {key} can wait for a richer trick. {good} If you play {other} now, {key} goes sooner. {bad}"
  de: "Du musst {other:acc} behalten: Du gibst {other:pron,acc} in Stich {number} zu, und {key} kann auf einen Stich mit mehr Augen warten. {good} Spielst du {other:acc} gleich, fällt {key} früher. {bad}"
both-score:
  en: "The point is to take a trick with each card: with {card} now, and with {other} later. {kept} If you play {other} first, {card} takes none. {instead}"
  de: "Beide Karten sollen einen Stich machen: {card} jetzt, {other} später. {kept} Spielst du {other:acc} zuerst, macht {card} keinen. {instead}"
keep-to-lead:
  en: "You need to keep {other} for a later lead. {fate} If you are left with {card} instead, you lead that to trick {number}, and {who} takes {points} points with {over}."
  de: "Du brauchst {other:acc} für ein späteres Ausspiel. {fate} Bleibt dir stattdessen {card}, spielst du {card:pron,acc} zu Stich {number} aus, und {who} holt mit {over:dat} {points} Augen."
shed:
  en: "The point is to be rid of {card}. If you keep it, you lead it to trick {number}, and {who} takes {points} points with {over}. Without that lead, {over} wins nothing. {fate}"
  de: "Du musst {card:acc} loswerden. Sonst spielst du {card:pron,acc} zu Stich {number} aus, und {who} holt mit {over:dat} {points} Augen. Ohne dieses Ausspiel macht {over} keinen Stich. {fate}"
lead-for-a-trump:
  en: "The point is the next lead: after {card}, {who} can lead {suit}, for {friend} to trump. {use} After {other}, {rival} {rival:is|are} on lead instead, and the other side gets {key}. {bad}"
  de: "Es geht ums nächste Ausspiel: Nach {card:dat} {who:kann|kannst} {who} {suit} bringen, damit {friend} {friend:sticht|stichst}. {use} Nach {other:dat} {rival:spielt|spielst} stattdessen {rival} aus, und {key} geht an die andere Partei. {bad}"
lead-for-a-winner:
  en: "The point is that {who} {who:needs|need} the lead, to play {led} next. {use} After {other}, {rival} {rival:is|are} on lead instead, and the other side gets {key}. {bad}"
  de: "{who} {who:braucht|brauchst} das Ausspiel, um als Nächstes {led:acc} zu bringen. {use} Nach {other:dat} {rival:spielt|spielst} stattdessen {rival} aus, und {key} geht an die andere Partei. {bad}"
lead-to-draw:
  en: "The point is that {who} {who:needs|need} the lead, to draw trumps. After {card}, {who} {who:leads|lead} {led}, which pulls {pulled}. {good} After {other}, {rival} {rival:leads|lead}, and {over} is not drawn in time. {bad}"
  de: "{who} {who:braucht|brauchst} das Ausspiel, um Trumpf zu ziehen. Nach {card:dat} {who:bringt|bringst} {who} {led:acc} und {who:holt|holst} damit {pulled:acc}. {good} Nach {other:dat} {rival:spielt|spielst} {rival} aus, und {over} wird nicht rechtzeitig gezogen. {bad}"
lead-to-clear:
  en: "The point is that your side needs the lead, to draw trumps: after trick {number}, {foe} has none left. {good} After {other}, {rival} {rival:is|are} on lead instead, and the trumps are not all drawn. {bad}"
  de: "Deine Partei braucht das Ausspiel, um Trumpf zu ziehen: Nach Stich {number} hat {foe} keinen mehr. {good} Nach {other:dat} {rival:spielt|spielst} stattdessen {rival} aus, und die Trümpfe werden nicht alle gezogen. {bad}"
lead-for-a-discard:
  en: "The point is that {who} needs the lead, to play {led} next. That takes the trick, and you throw {other} on it. If you play {other} now, the other side gets it."
  de: "{who} braucht das Ausspiel, um als Nächstes {led:acc} zu bringen. Die Karte macht den Stich, und du schmierst {other:acc}. Spielst du {other:pron,acc} gleich, geht {other:pron} an die andere Partei."
foe-leads-trump:
  en: "The point is to keep {rival} off lead. After {other}, {rival} leads trump, which draws {drawn} from your side. After {card}, {who} {who:leads|lead} a side suit instead, and your side saves a trump for trumping. {good}"
  de: "{rival} darf nicht ans Ausspiel kommen. Nach {other:dat} spielt {rival} Trumpf und zieht deiner Partei {drawn:acc}. Nach {card:dat} {who:bringt|bringst} {who} stattdessen eine Farbe, und euch bleibt ein Trumpf zum Stechen. {good}"
one-suit-left:
  en: "The point is to give {who} the lead: with nothing but {suit} left, {who} must lead that suit. {good} After {other}, {rival} {rival:leads|lead} {rivals_lead} instead."
  de: "{who} soll ans Ausspiel kommen, denn {who} hat nur noch {suit} und muss diese Farbe bringen. {good} Nach {other:dat} {rival:spielt|spielst} stattdessen {rival} {rivals_lead:acc} aus."
foe-gets-in:
  en: "The point is to keep {rival} off lead. After {other}, {rival} gets to lead {key}. {bad} After {card}, {who} {who:leads|lead} instead, and {key} takes no trick. {good}"
  de: "{rival} darf nicht ans Ausspiel kommen. Nach {other:dat} kann {rival} {key:acc} ausspielen. {bad} Nach {card:dat} {who:spielt|spielst} {who} aus, und die Karte macht keinen Stich. {good}"
foe-draws:
  en: "The point is to keep {rival} off lead. After {other}, {rival} leads trump, and that draws {key}. {bad} After {card}, {who} {who:leads|lead} instead, and it is still of use. {good}"
  de: "{rival} darf nicht ans Ausspiel kommen. Nach {other:dat} spielt {rival} Trumpf und zieht damit {key:acc}. {bad} Nach {card:dat} {who:spielt|spielst} {who} aus, und die Karte bringt noch etwas. {good}"
be-led-to:
  en: "The point is to let the lead come to {key}. After {card}, {who} {who:is|are} on lead. {good} After {other}, {rival} {rival:is|are} on lead, and {rival:plays|play} it too soon. {bad}"
  de: "{key} soll nicht selbst ausgespielt werden. Nach {card:dat} {who:ist|bist} {who} am Ausspiel. {good} Nach {other:dat} {rival:ist|bist} {rival} dran, und die Karte kommt zu früh. {bad}"
trick-and-lead:
  en: "This trick brings your side {points} {points:point|points}, but that is not all. {told}"
  de: "Dieser Stich bringt deiner Partei {points} {points:Auge|Augen}, aber das ist nicht alles. {told}"
throw-in:
  en: "The point is to make {who} lead to trick {number}. Whatever {who} leads, your side can reach {total}; with {rival} on lead there, only {short}. Here {who} tries {led}. {good} After {other}, {rival} {rival:has|have} to lead instead."
  de: "{who} soll zu Stich {number} ausspielen müssen. Egal, was dann kommt: Deine Partei erreicht {total} Augen. {rival:Wäre|Wärst} {rival} dort am Ausspiel, wären es nur {short}. Hier versucht {who} es mit {led:dat}. {good} Nach {other:dat} {rival:muss|musst} stattdessen {rival} ausspielen."
unblock:
  en: "The point is to get {card} out of the way. With {other} left, you stay under in trick {number}, and {who} gets the lead. In the other line, {card} takes trick {stuck}, and then you have to lead. {bad}"
  de: "{card} muss aus dem Weg. Mit {other:dat} bleibst du in Stich {number} drunter, und {who} kommt ans Ausspiel. In der anderen Variante machst du mit {card:dat} Stich {stuck} und musst selbst ausspielen. {bad}"
apart:
  en: "The point is that {high} and {low} each take a trick of their own. {first} {second} After {other}, they fall together in trick {number}."
  de: "{high} und {low} sollen je einen eigenen Stich machen. {first} {second} Nach {other:dat} fallen beide in Stich {number} zusammen."
set-up:
  en: "The point is to bring out {over} now, while your side can still get back in with {entry} and lead {suit} again. {good} After {other}, {entry} goes in trick {number}, before that suit is clear. {bad}"
  de: "Hol {over:acc} jetzt heraus, solange deine Partei mit {entry:dat} wieder an den Stich kommt und noch einmal {suit} bringen kann. {good} Nach {other:dat} fällt {entry} schon in Stich {number}, bevor die Farbe hoch ist. {bad}"
discard-first:
  en: "The point is to let {who} throw off {key} first, and so be out of {suit}. {good} If you lead {other} now, {who} still has to follow suit."
  de: "Erst soll {who} {key:acc} abwerfen und so in {suit} frei werden. {good} Spielst du {other:acc} gleich aus, muss {who} noch zugeben."
before-the-discard:
  en: "The point is to play {suit} while {who} still has to follow with {key}. {good} After {other}, {who} throws {key} on trick {number}, and can then trump. {bad}"
  de: "{suit} muss kommen, solange {who} noch {key:acc} zugeben muss. {good} Nach {other:dat} wirft {who} {key:acc} in Stich {number} ab und kann dann stechen. {bad}"
lead-in-time:
  en: "After {card}, your side is on lead, in time to play {suit}. {cause}"
  de: "Nach {card:dat} ist deine Partei am Ausspiel und kann rechtzeitig {suit} bringen. {cause}"

# Where other wrong cards meet the cause too

spare:
  en: "The point is that you can spare {card}, but not {kept:or}. {cause}"
  de: "Auf {card:acc} kannst du verzichten, auf {kept:or,acc} nicht. {cause}"
and-more:
  en: "{cause} {more}"
  de: "{cause} {more}"
also-keep:
  en: "But that is only part of it: with {cards:or} you keep {other} too, and still fall short."
  de: "Das ist aber nicht alles: Auch mit {cards:or,dat} behältst du {other:acc}, und es reicht trotzdem nicht."
also-do:
  en: "But that is only part of it: with {cards:or} you achieve that too, and still fall short."
  de: "Das ist aber nicht alles: Auch mit {cards:or,dat} gelingt dir das, und es reicht trotzdem nicht."
needed-too:
  en: "You also need {jobs}."
  de: "Außerdem brauchst du {jobs}."
needed:
  en: "You need {jobs}."
  de: "Du brauchst {jobs}."
to-take:
  en: "{card} to take trick {number}"
  de: "{card:acc} für Stich {number}"
to-bring-home:
  en: "{card} to bring its points home in trick {number}"
  de: "{card:acc} zum Schmieren in Stich {number}"
to-bring-out:
  en: "{card} to bring out {over} in trick {number}"
  de: "{card:acc} in Stich {number} (damit holst du {over:acc} heraus)"
to-lead:
  en: "{card} to lead to trick {number}"
  de: "{card:acc} zum Ausspielen in Stich {number}"
to-follow:
  en: "{card} to follow suit in trick {number}"
  de: "{card:acc} zum Zugeben in Stich {number}"
loses-the-trick:
  en: "With {cards:or}, the other side gets this trick."
  de: "Mit {cards:or,dat} geht dieser Stich an die andere Partei."
adds-too-little:
  en: "With {cards:or}, you put too few points into this trick."
  de: "Mit {cards:or,dat} gibst du zu wenige Augen in diesen Stich."
adds-too-much:
  en: "With {cards:or}, you give away too many points in this trick."
  de: "Mit {cards:or,dat} verschenkst du in diesem Stich zu viele Augen."

# Where no motif passes: the ledger

ledger:
  en: "{told}"
  de: "{told}"
and-then:
  en: "{first} {second}"
  de: "{first} {second}"
adds-up:
  en: "{good} {bad}"
  de: "{good} {bad}"
takings:
  en: "After {card}, your side takes {tricks}."
  de: "Nach {card:dat} holt deine Partei {tricks}."
no-takings:
  en: "After {card}, your side takes no more tricks."
  de: "Nach {card:dat} macht deine Partei keinen Stich mehr."
taking:
  en: "{points} {points:point|points} with {best}"
  de: "{points} {points:Auge|Augen} mit {best:dat}"
extra-trick:
  en: "After {card}, {who:poss} {key:bare} takes a trick. {wins} And after {other}? {fails}"
  de: "Nach {card:dat} {who:macht|machst} {who} mit {key:dat} einen Stich. {wins} Und nach {other:dat}? {fails}"
denied-trick:
  en: "{other} gives {who} a trick with {key}. {wins} And after {card}? {fails}"
  de: "{other} schenkt {who:dat} einen Stich mit {key:dat}. {wins} Und nach {card:dat}? {fails}"
changes-sides:
  en: "After {card}, your side gets {key}. {good} And after {other}? {bad}"
  de: "Nach {card:dat} bekommt deine Partei {key:acc}. {good} Und nach {other:dat}? {bad}"
must-follow:
  en: "In trick {number}, {owner} must follow with {card}, and {who} {who:takes|take} the trick with {best}."
  de: "In Stich {number} {owner:muss|musst} {owner} {card:acc} zugeben, und {who} {who:macht|machst} den Stich mit {best:dat}."
holds-follows:
  en: "{who} must follow {suit} there."
  de: "{who} {who:muss|musst} dort {suit} zugeben."
holds-behind:
  en: "{who} {who:has|have} to play before {owner} there."
  de: "{who} {who:ist|bist} dort vor {owner:dat} dran."
holds-spent:
  en: "{who} {who:has|have} spent {over} on trick {number}."
  de: "{who} {who:hat|hast} {over:acc} schon für Stich {number} verbraucht."
holds-gone:
  en: "{who:poss} {over:bare} has gone in trick {number}."
  de: "{who} {who:ist|bist} {over:acc} schon seit Stich {number} los."
holds-drawn:
  en: "{who} had to follow with {over} in trick {number}."
  de: "{who} {who:musste|musstest} {over:acc} schon in Stich {number} zugeben."
opens-follows:
  en: "The point is that {who} must follow suit to {card}, and so cannot play {kept} now."
  de: "Auf {card:acc} muss {who} zugeben und kann {kept:acc} jetzt nicht anbringen."
opens-foe-leads:
  en: "The point is to put {who} on lead, so that {last} {last:plays|play} last to the next trick."
  de: "{who} soll ausspielen müssen, damit {last} im nächsten Stich hinten {last:sitzt|sitzt}."
opens-for-friends:
  en: "The point is that after {card}, {who} can lead {suit} next, where {free} {free:is|are} free to trump or discard. After {other}, {rival} {rival:is|are} on lead."
  de: "Nach {card:dat} {who:kann|kannst} {who} als Nächstes {suit} bringen; da {free:ist|bist|sind|seid} {free} frei und {free:kann|kannst|können|könnt} stechen oder abwerfen. Nach {other:dat} {rival:spielt|spielst} {rival} aus."
opens-lead:
  en: "The point is that after {card}, {who} can lead {led} next. After {other}, {rival} {rival:leads|lead} {rivals_lead} instead."
  de: "Nach {card:dat} {who:kann|kannst} {who} als Nächstes {led:acc} ausspielen. Nach {other:dat} {rival:bringt|bringst} stattdessen {rival} {rivals_lead:acc}."
opens-saves:
  en: "The point is that after {card}, {who} can keep {kept}, which goes at once after {other}."
  de: "Nach {card:dat} kann {who} {kept:acc} behalten; nach {other:dat} fällt die Karte sofort."
opens-costs:
  en: "The point is that after {card}, this trick costs {who} {spent}; after {other}, it costs only {kept}."
  de: "Nach {card:dat} kostet der Stich {who:acc} {spent:acc}, nach {other:dat} nur {kept:acc}."
opens-keeps:
  en: "You need to keep {other}: it takes trick {number}, while {card} would take none."
  de: "Du musst {other:acc} behalten: Damit machst du Stich {number}, mit {card:dat} dagegen keinen."
denied-now:
  en: "{other} lets {who} take this trick with {key}. After {card}, that card takes none. {fails}"
  de: "Nach {other:dat} macht {who} diesen Stich mit {key:dat}. Nach {card:dat} macht die Karte keinen. {fails}"
goes-astray:
  en: "With {other}, your side does not get {key}. {bad}"
  de: "Mit {other:dat} entgeht deiner Partei {key}. {bad}"

# With hidden cards

chiefly-if:
  en: "{card} gains chiefly if {condition}."
  de: "{card} ist vor allem dann besser, wenn {condition}."
if-holds: {en: "{who} holds {card}", de: "{who} {card:acc} hat"}
if-void: {en: "{who} is out of {suit}", de: "{who} in {suit} frei ist"}
example:
  en: "Take the layout shown below. {cause}"
  de: "Angenommen, die Karten liegen so wie unten. {cause}"
aim-escape:
  en: "There the game is lost either way, and your side needs {need} points to get out of Schneider."
  de: "Das Spiel ist dort so oder so verloren, und mit {need} Augen ist deine Partei aus dem Schneider."
aim-schneider:
  en: "There the game is won either way, and if your side gets {need} points, the other is Schneider."
  de: "Das Spiel ist dort so oder so gewonnen, und holt deine Partei {need} Augen, ist die andere Schneider."

# The lines that are shown as cards

line:
  en: "After {card}: {points} {points:point|points} for your side"
  de: "Nach {card:dat}: {points} {points:Auge|Augen} für deine Partei"

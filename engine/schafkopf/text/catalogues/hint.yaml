# What stands around a finding. A {move} is a card, or another move in quotation marks.

both: {en: "{first} {second}", de: "{first} {second}"}
play: {en: "Play {move}.", de: "Spiel {move:acc}."}
lead: {en: "Lead {move}.", de: "Spiel {move:acc} aus."}
do: {en: "Choose {move}.", de: "Wähle {move}."}
pass:
  en: "Pass."
  de: "Sag „Weiter“."
give-back:
  en: "Give back {card}."
  de: "Gib {card:acc} zurück."
bury:
  en: "Bury {cards}."
  de: "Drück {cards:acc}."
quoted: {en: "“{move}”", de: "„{move}“"}
more-choices: {en: "{count} more", de: "{count} weitere"}
this-card: {en: "Why this card?", de: "Warum gerade diese Karte?"}
lost-later:
  en: "{card} is hard to save anyway: kept, it falls to the opponents {often}."
  de: "{card} ist ohnehin kaum zu retten: Auch später geht {card:pron} {often} an die Gegner."
stake-it-now:
  en: "Kept, {card} falls to the opponents {often}. So stake it now: if the trick does go your way, it is a rich one."
  de: "Später geht {card} {often} an die Gegner. Also setz {card:pron,acc} jetzt ein: Geht der Stich doch an euch, lohnt er sich."
usual-is-close:
  en: "The usual lead, {usual}, does nearly as well."
  de: "Das übliche Ausspiel, {usual}, ist kaum schlechter."
win-or-schneider:
  en: "{other} would win the game at once, with {total} points. Holding it back is a try for Schneider."
  de: "Mit {other:dat} wäre das Spiel sofort gewonnen, mit {total} Augen. Wer {other:pron,acc} aufhebt, spielt auf Schneider."
win-at-once:
  en: "{other} would win the game at once, with {total} points, and is the simpler way."
  de: "Mit {other:dat} wäre das Spiel sofort gewonnen, mit {total} Augen; das ist der einfachere Weg."
nearly-as-good:
  en: "{others} {others:does|do} nearly as well here."
  de: "{others} {others:ist|sind} hier kaum schlechter."
and-not: {en: "Why not {other}?", de: "Warum nicht {other}?"}
# Saved games hold these two.
foe-holds:
  en: "{who} is against you, and you cannot beat {best}"
  de: "{who} spielt gegen dich, und über {best:acc} kommst du nicht"
holds:
  en: "You cannot beat {best}, which {who} played"
  de: "Über {best:acc} von {who:dat} kommst du nicht"
as-picker: {en: "before the blind,", de: "vor dem Aufnehmen"}
in-game: {en: "in {game:a}", de: "in {game:a,dat}"}
first-cards:
  en: "Among your first {count} cards you have {trumps}"
  de: "In den ersten {count} Karten hast du {trumps}"
whole-hand:
  en: "Your hand gives you {trumps}"
  de: "Du hast {trumps}"
nor-a-bettel:
  en: "{why}. And for a Bettel your cards are too high"
  de: "{why}. Und für einen Bettel sind deine Karten zu hoch"
too-seldom:
  en: "and that does not pay"
  de: "und das lohnt sich nicht"
losses-dearer:
  en: "but the lost games would cost more than the won ones bring"
  de: "aber die verlorenen Spiele kosten mehr, als die gewonnenen bringen"

# What a worse move costs

costs-win:
  en: "In the deals tried you win {good} with {move}, and {bad} with {other}."
  de: "In den durchgespielten Verteilungen gewinnst du mit {move:dat} zu {good}, mit {other:dat} zu {bad}."
costs-schneider:
  en: "Schneider is at stake: you make the others Schneider in {good} of the deals tried after {move}, and in {bad} after {other}."
  de: "Es geht um den Schneider: Mit {move:dat} schaffst du ihn in {good} der durchgespielten Verteilungen, mit {other:dat} in {bad}."
costs-schneidered:
  en: "Schneider is at stake: you end up Schneider in {good} of the deals tried after {move}, and in {bad} after {other}."
  de: "Es geht um den Schneider: Mit {move:dat} bleibst du in {good} der durchgespielten Verteilungen Schneider, mit {other:dat} in {bad}."
costs-payout:
  en: "On average {other} pays less than {move}."
  de: "Im Schnitt bringt {other} weniger ein als {move}."
wins-while-hidden:
  en: "With open cards {other} would be as good. But the hands are hidden, so you win {often} this way, and {seldom} with {other}."
  de: "Mit offenen Karten wäre {other} genauso gut. Die Karten liegen aber nicht offen, und darum gewinnst du {often}, mit {other:dat} {seldom}."
pays-while-hidden:
  en: "With open cards {other} would be as good, but with hidden hands it pays less."
  de: "Mit offenen Karten wäre {other} genauso gut; verdeckt bringt {other:pron} weniger ein."
same-strength:
  en: "{card} and {other} are equally strong, so only their points and what they tell the others differ. {figure}"
  de: "{card} und {other} sind gleich stark; es zählt nur, wie viele Augen sie haben und was sie den anderen verraten. {figure}"
slightly-worse:
  en: "{other} is no mistake: in the deals tried it pays only slightly less than {card}."
  de: "{other} ist kein Fehler und bringt in den durchgespielten Verteilungen kaum weniger ein als {card}."
no-single-cause:
  en: "{figure} The coach finds no single cause: it adds up over many deals."
  de: "{figure} Einen einzelnen Grund findet der Trainer nicht: Es summiert sich über viele Verteilungen."

# Conventions, and departing from a rule of thumb

exception:
  en: "That makes this an exception to the rule “{rule}”."
  de: "Darum ist das eine Ausnahme von der Regel „{rule}“."
exception-few-trumps:
  en: "With only {count} {count:trump|trumps} in your hand, this is an exception to the rule “{rule}”."
  de: "Mit nur {count} {count:Trumpf|Trümpfen} ist das eine Ausnahme von der Regel „{rule}“."
exception-only-fat-trumps:
  en: "Any trump could cost you ten points or more, so this is an exception to the rule “{rule}”."
  de: "Jeder Trumpf kann dich zehn Augen oder mehr kosten; darum ist das eine Ausnahme von der Regel „{rule}“."
exception-many-trumps:
  en: "With {count} trumps in your hand, this is an exception to the rule “{rule}”."
  de: "Mit {count} Trümpfen ist das eine Ausnahme von der Regel „{rule}“."
exception-bare-ten:
  en: "Your only card of the called suit is {usual}, so this is an exception to the rule “{rule}”."
  de: "In der gerufenen Farbe hast du nur {usual:acc}; darum ist das eine Ausnahme von der Regel „{rule}“."
exception-only-tens:
  en: "Any side suit could cost you a ten, so this is an exception to the rule “{rule}”."
  de: "Jede Farbe kann dich eine Zehn kosten; darum ist das eine Ausnahme von der Regel „{rule}“."
exception-top-trump:
  en: "Your trump is the highest and keeps the lead, so this is an exception to the rule “{rule}”."
  de: "Mit dem höchsten Trumpf bleibst du am Ausspiel; darum ist das eine Ausnahme von der Regel „{rule}“."
exception-seldom-caught:
  en: "After {usual} your side trumps {seldom}, so this is an exception to the rule “{rule}”."
  de: "Nach {usual:dat} sticht deine Partei {seldom}; darum ist das eine Ausnahme von der Regel „{rule}“."
exception-trumped:
  en: "{usual} gets trumped {often}, so this is an exception to the rule “{rule}”."
  de: "{usual} wird {often} gestochen; darum ist das eine Ausnahme von der Regel „{rule}“."
exception-caught-anyway:
  en: "Your side gets the trick without your trump {often}, so this is an exception to the rule “{rule}”."
  de: "Den Stich macht deine Partei {often} auch ohne deinen Trumpf; darum ist das eine Ausnahme von der Regel „{rule}“."
exception-overtrumped:
  en: "{usual} gets overtrumped {often}, so this is an exception to the rule “{rule}”."
  de: "{usual} wird {often} überstochen; darum ist das eine Ausnahme von der Regel „{rule}“."
exception-dear-trump:
  en: "{usual} wins a later trick {often} anyway, so this is an exception to the rule “{rule}”."
  de: "{usual} macht später ohnehin {often} einen Stich; darum ist das eine Ausnahme von der Regel „{rule}“."
exception-thin-trick:
  en: "The trick holds only {points} points, so this is an exception to the rule “{rule}”."
  de: "Im Stich liegen nur {points} Augen; darum ist das eine Ausnahme von der Regel „{rule}“."
exception-ran-away:
  en: "{called} has run away and cannot be caught, so this is an exception to the rule “{rule}”."
  de: "{called} ist davongelaufen und nicht zu fangen; darum ist das eine Ausnahme von der Regel „{rule}“."
pays-alike:
  en: "In the deals tried, {other} pays about as much as {card}."
  de: "In den durchgespielten Verteilungen bringt {other} etwa so viel wie {card}."
pays-more:
  en: "In the deals tried, {other} even pays a little more than {card}."
  de: "In den durchgespielten Verteilungen bringt {other} sogar etwas mehr als {card}."
partner-counts:
  en: "But your side counts on the rule “{rule}”, and only a clear gain is worth breaking it."
  de: "Aber deine Partei verlässt sich auf die Regel „{rule}“; davon weichst du nur für einen klaren Vorteil ab."
rule-stands:
  en: "But only a clear gain is worth leaving the rule “{rule}”."
  de: "Aber von der Regel „{rule}“ weichst du nur für einen klaren Vorteil ab."

# Ties

twins:
  en: "{others} {others:is|are} exactly as good as {move}: the same points, and nobody else’s card ranks between them."
  de: "{others} {others:ist|sind} genau gleichwertig mit {move:dat}: gleich viele Augen, und keine fremde Karte liegt dazwischen."
twins-in-brief:
  en: "{others} {others:is|are} exactly as good as {move}."
  de: "{others} {others:ist|sind} genauso gut wie {move}."
same-solved:
  en: "With best play, {others} {others:pays|pay} the same as {move}, however the cards lie."
  de: "Bei bestem Spiel {others:bringt|bringen} {others} genauso viel wie {move}, egal wie die Karten liegen."
all-same-solved:
  en: "With best play, any card pays the same here, however the cards lie."
  de: "Bei bestem Spiel bringt hier jede Karte gleich viel, egal wie die Karten liegen."
all-yours:
  en: "Your side gets all the remaining tricks, in any order."
  de: "Alle übrigen Stiche gehen an deine Partei, egal in welcher Reihenfolge."
won-anyway:
  en: "With best play you win anyway, and any card pays the same."
  de: "Bei bestem Spiel gewinnst du ohnehin, und jede Karte bringt gleich viel."
lost-anyway:
  en: "With best play the game is lost anyway, and any card costs the same."
  de: "Auch bei bestem Spiel verlierst du, und jede Karte kostet gleich viel."
same-tried:
  en: "{others} paid the same as {move} in every deal tried."
  de: "{others} {others:brachte|brachten} in jeder durchgespielten Verteilung genauso viel wie {move}."
all-same-tried:
  en: "Every choice paid the same in the deals tried."
  de: "In den durchgespielten Verteilungen brachte jede Wahl gleich viel."
close:
  en: "{others} {others:is|are} about as good as {move}: too close to call."
  de: "{others} {others:ist|sind} etwa so gut wie {move}: zu knapp für ein Urteil."
unsure:
  en: "The coach cannot tell whether {others} {others:is|are} as good as {move}."
  de: "Ob {others} so gut {others:ist|sind} wie {move}, kann der Trainer nicht sagen."
about-equal:
  en: "{others} {others:is|are} about as good as {move}."
  de: "{others} {others:ist|sind} etwa so gut wie {move}."
all-but:
  en: "Any card but {worse:or} is about as good as {move}."
  de: "Außer {worse:dat} ist jede Karte etwa so gut wie {move}."
close-swap:
  en: "Burying {cards:or} in place of {card} is about as good."
  de: "Statt {card:bare} kannst du auch {cards:or,bare} drücken: Das ist etwa gleich gut."
close-pair:
  en: "Burying {cards} is about as good."
  de: "Du kannst auch {cards:acc} drücken: Das ist etwa gleich gut."
close-in-brief:
  en: "With {others} it is too close to call."
  de: "Ob auch {others} so gut {others:ist|sind}, lässt sich nicht sicher sagen."
all-close:
  en: "All choices are about equally good here."
  de: "Hier ist jede Wahl etwa gleich gut."

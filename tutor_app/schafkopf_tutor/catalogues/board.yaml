# The analysis board, and the links that lead to it.

title: {en: "Analysis board", de: "Analysebrett"}
analyse: {en: "Analyse", de: "Analysieren"}
copy: {en: "Copy to my study", de: "In meine Studie kopieren"}
counts-as-hint:
  en: "Only the cards that you have seen go along, and it counts as a hint."
  de: "Übernommen werden nur Karten, die du gesehen hast. Das zählt als Tipp."
back-to: {en: "Back: {page}", de: "Zurück: {page}"}
new: {en: "New", de: "Neu"}
intro:
  en: "Ask “what if?” with all cards on the table: play any card for any seat, swap cards, change the game. Start with a shuffled deal, or enter the cards that matter. “Analyse” under a lesson, a puzzle or a review leads here too."
  de: "Frag „Was wäre, wenn?“ mit offenen Karten: Spiel jede Karte für jeden Platz, tausch Karten, ändere das Spiel. Fang mit gemischten Karten an oder gib die ein, auf die es ankommt. Auch „Analysieren“ unter einer Lektion, einem Rätsel oder einer Nachbesprechung führt hierher."
resume: {en: "Back to my last board", de: "Zurück zum letzten Brett"}
open-shuffled: {en: "Shuffle and open the board", de: "Mischen und Brett öffnen"}
open-entered: {en: "Open the board with these cards", de: "Brett mit diesen Karten öffnen"}
warming:
  en: "The coach is still warming up. The values will appear by themselves; you can play cards meanwhile."
  de: "Der Trainer wärmt sich noch auf. Die Werte erscheinen von selbst; Karten kannst du solange schon spielen."
warming-to-deal:
  en: "The coach is still warming up, and will then deal the unknown cards. The first time, that can take a minute."
  de: "Der Trainer wärmt sich noch auf und verteilt dann die unbekannten Karten. Beim ersten Mal kann das eine Minute dauern."
no-deal:
  en: "No deal was found that fits these cards and this game."
  de: "Es ließ sich keine Verteilung finden, die zu diesen Karten und diesem Spiel passt."
partly-guessed: {en: "Unknown cards filled in", de: "Unbekannte Karten ergänzt"}
guessed:
  en: "The board has filled in the cards that were not known for {who}. They fit what has happened, but are only one way in which they could lie."
  de: "Unbekannte Karten hat das Brett für {who:acc} ergänzt. Sie passen zum bisherigen Spiel, könnten aber auch anders liegen."

# Moving

to-move: {en: "{who:poss} turn", de: "{who} {who:ist|bist} dran"}
start: {en: "« Start", de: "« Anfang"}
back: {en: "‹ Back", de: "‹ Zurück"}
forward: {en: "Next ›", de: "Vor ›"}
end: {en: "End »", de: "Ende »"}
says: {en: "{who}: {move}", de: "{who}: {move}"}
not-his-turn:
  en: "It is {who:poss} turn. Play that card first, or step back."
  de: "{who} {who:ist|bist} dran. Spiel erst diese Karte oder geh zurück."
not-yet:
  en: "No card can be played yet. First choose what {who} {who:says|say}, or tap “Change the game”."
  de: "Noch wird keine Karte gespielt. Wähl erst, was {who} {who:sagt|sagst}, oder tipp auf „Spiel ändern“."
full:
  en: "The board holds {most} moves, and {longest} in one line. Delete a variation to go on."
  de: "Das Brett fasst {most} Züge, davon {longest} am Stück. Lösch eine Variante, um weiterzumachen."

# The two values

open: {en: "Open cards", de: "Offene Karten"}
open-means-points:
  en: "final points of {who:poss} side ({need} to win) if all see everything and play best"
  de: "so viele Augen {who:holt|holst} {who} samt Partei (Sieg ab {need}), wenn alle alles sehen und perfekt spielen"
open-means-tricks:
  en: "tricks for {who} ({need} to win) if all see everything and play best"
  de: "Stiche für {who:acc} (Sieg mit {need}), wenn alle alles sehen und perfekt spielen"
open-means-own:
  en: "points that {who} {who:ends|end} with if strong bots play these very hands on"
  de: "Augen für {who:acc}, wenn starke Bots genau diese Blätter zu Ende spielen"
known: {en: "At the table", de: "Am Tisch"}
known-means:
  en: "chance to win from what {who} can know. ★\u00a0is the coach’s card"
  de: "Siegchance nach dem, was {who} wissen {who:kann|kannst}. ★\u00a0ist die Karte des Trainers"
open-spoken-points: {en: "open cards: {count} {count:point|points}", de: "offene Karten: {count} {count:Auge|Augen}"}
open-spoken-own: {en: "open cards: {count} {count:point|points}", de: "offene Karten: {count} {count:Auge|Augen}"}
open-spoken-tricks: {en: "open cards: {count} {count:trick|tricks}", de: "offene Karten: {count} {count:Stich|Stiche}"}
known-spoken: {en: "at the table: {chance} to win", de: "am Tisch: {chance} Siegchance"}
options:
  en: "{who:poss} options (★ the coach’s, ☆ about as good)"
  de: "Möglichkeiten für {who:acc} (★ Trainer, ☆ etwa gleich gut)"
column-open: {en: "Open", de: "Offen"}
column-win: {en: "Win", de: "Sieg"}

# The coach

to-other: {en: "To {who}: “{text}”", de: "Zu {who}: „{text}“"}
to-other-about-you:
  en: "To {who} ({stand_in} means you): “{text}”"
  de: "Zu {who} (mit {stand_in} bist du gemeint): „{text}“"
coach-to-other: {en: "The coach to {who}:", de: "Der Trainer zu {who}:"}
coach-to-other-about-you:
  en: "The coach to {who} ({stand_in} means you):"
  de: "Der Trainer zu {who} (mit {stand_in} bist du gemeint):"
last-move: {en: "{who}: {move}. {grade}.", de: "{who}: {move}. {grade}."}
coach-agrees: {en: "The coach does the same.", de: "Das macht auch der Trainer."}
why-not: {en: "Why not “{move}”? {grade}.", de: "Warum nicht „{move}“? {grade}."}
forced: {en: "{who} {who:has|have} no choice here.", de: "{who} {who:hat|hast} hier keine Wahl."}
really: {en: "With open cards:", de: "Mit offenen Karten:"}
really-points:
  en: "{card} brings {who:poss} side {count} {count:point|points}, and {best} {top}."
  de: "Mit {card:dat} {who:holt|holst} {who} samt Partei {count} {count:Auge|Augen}, mit {best:dat} {top}."
really-points-best:
  en: "{card} brings {who:poss} side {count} {count:point|points}. No card brings more."
  de: "Mit {card:dat} {who:holt|holst} {who} samt Partei {count} {count:Auge|Augen}. Mehr bringt keine Karte."
really-tricks:
  en: "{who} {who:takes|take} {count} {count:trick|tricks} after {card}, and {top} after {best}."
  de: "Nach {card:dat} {who:macht|machst} {who} {count} {count:Stich|Stiche}, nach {best:dat} {top}."
really-tricks-best:
  en: "{who} {who:takes|take} {count} {count:trick|tricks} after {card}. No card does better."
  de: "Nach {card:dat} {who:macht|machst} {who} {count} {count:Stich|Stiche}. Keine Karte ist besser."
really-own:
  en: "{who} {who:ends|end} with {count} {count:point|points} after {card}. It turns out better after {best}, with {top}."
  de: "Nach {card:dat} {who:kommt|kommst} {who} auf {count} {count:Auge|Augen}. Besser geht es nach {best:dat} aus, mit {top}."
really-own-best:
  en: "{who} {who:ends|end} with {count} {count:point|points} after {card}. No card turns out better."
  de: "Nach {card:dat} {who:kommt|kommst} {who} auf {count} {count:Auge|Augen}. Besser geht es mit keiner Karte aus."
cannot-know:
  en: "But at the table {who} cannot see the other hands."
  de: "Am Tisch {who:sieht|siehst} {who} die anderen Blätter aber nicht."

# Changing cards and game

cards: {en: "Swap cards", de: "Karten tauschen"}
game: {en: "Change the game", de: "Spiel ändern"}
done: {en: "Done", de: "Fertig"}
undo: {en: "Undo", de: "Rückgängig"}
pick:
  en: "Tap a card, then one in another hand. The two change places."
  de: "Tipp auf eine Karte, dann auf eine in einem anderen Blatt. Die beiden tauschen die Plätze."
swap-with:
  en: "Which card changes places with {card}?"
  de: "Welche Karte tauscht mit {card:dat} den Platz?"
step-back:
  en: "All cards have been played. Step back to swap them."
  de: "Alle Karten sind gespielt. Geh zurück, um sie zu tauschen."
swapped: {en: "{cards} have changed places.", de: "{cards} haben die Plätze getauscht."}
redeal: {en: "Deal the others’ cards anew", de: "Karten der anderen neu verteilen"}
as-dealt: {en: "{who:poss} cards before the first trick", de: "Das {who:hat|hast} {who} vor dem ersten Stich"}
which-game: {en: "Choose who plays, then the game.", de: "Wähl, wer spielt, und dann das Spiel."}
keep-game: {en: "Keep the game", de: "Spiel so lassen"}
reopen:
  en: "Start with the auction"
  de: "Von vorn, mit Ansagen"
  american: {en: "Start with the picking", de: "Von vorn, vor dem Aufnehmen"}
pass-out: {en: "All pass: {game}", de: "Alle passen: {game}"}
changed: {en: "No card had been played, so nothing is lost.", de: "Es war noch keine Karte gespielt, also geht nichts verloren."}
all-kept: {en: "All cards that were played still fit.", de: "Alle gespielten Karten passen noch."}
dropped:
  en: "Moves kept: {kept}. Dropped: {dropped}."
  de: "Züge behalten: {kept}. Gestrichen: {dropped}."
first-lost:
  en: "The first that does not fit is {who:poss} “{move}”."
  de: "Als Erstes passt „{move}“ von {who:dat} nicht mehr."
lost-card: {en: "{who} {who:does|do} not hold {card}.", de: "{who} {who:hat|hast} {card:acc} nicht."}
lost-turn: {en: "It is {who:poss} turn there.", de: "Dort {who:ist|bist} {who} dran."}
lost-question: {en: "{who} {who:does|do} not get to make that move.", de: "Zu diesem Zug {who:kommt|kommst} {who} nicht."}
no-auction:
  en: "The auction does not fit this game, and is left out."
  de: "Die Ansagen passen nicht zu diesem Spiel und entfallen."
  american:
    en: "The picking does not fit this game, and is left out."
    de: "Wer gepasst und aufgenommen hat, stimmt für dieses Spiel nicht mehr und entfällt."
put-away:
  en: "The rules of thumb have chosen for {who}: “{move}”. Step back to change that."
  de: "Für {who:acc} haben die Faustregeln entschieden: „{move}“. Geh zurück, um das zu ändern."

# Beneath the felt

lines: {en: "Moves and variations", de: "Züge und Varianten"}
no-lines: {en: "Each move that you make appears here.", de: "Jeder Zug, den du machst, erscheint hier."}
lines-mean:
  en: "Tap a move to go there. Another card at that point starts a variation, which is indented."
  de: "Tipp auf einen Zug, um dorthin zu springen. Eine andere Karte an derselben Stelle beginnt eine Variante; sie steht eingerückt."
trick: {en: "{number}. {who}", de: "{number}. {who}"}
trick-from: {en: "{number}. … {who}", de: "{number}. … {who}"}
promote: {en: "Make this the main line", de: "Zur Hauptvariante machen"}
prune: {en: "Delete from this move", de: "Ab diesem Zug löschen"}
pruned: {en: "{count} {count:move|moves} deleted.", de: "{count} {count:Zug|Züge} gelöscht."}
best-line-sides: {en: "The best line, with open cards", de: "Der beste Ablauf mit offenen Karten"}
best-line-means-sides: {en: "Tap a card to play up to it. The end:", de: "Tipp auf eine Karte, um bis dorthin zu spielen. Das Ende:"}
best-line-own: {en: "A good line, with open cards", de: "Ein guter Ablauf mit offenen Karten"}
best-line-means-own:
  en: "Without sides no line is the best for all. Here each plays the card with the best value. The end:"
  de: "Ohne Parteien ist kein Ablauf für alle der beste. Hier spielt jeder die Karte mit dem besten Wert. Das Ende:"
holders: {en: "Who probably holds which card", de: "Wer hat wohl welche Karte?"}
holders-mean:
  en: "In per cent, as {who} can judge it from what was said and played. The blue frame shows where the card is on this board."
  de: "In Prozent, wie {who} es einschätzen {who:kann|kannst} nach allem, was gesagt und gespielt wurde. Der blaue Rahmen zeigt, wo die Karte auf diesem Brett ist."
really-here: {en: "It is here", de: "Hier ist sie"}
not-yet-seen: {en: "To come", de: "Kommt noch"}
play-on: {en: "Play on against the bots", de: "Gegen die Bots weiterspielen"}
link: {en: "Link", de: "Link"}
link-means:
  en: "This link opens the board as it is now, with all hands and variations."
  de: "Dieser Link öffnet das Brett, wie es jetzt ist, mit allen Blättern und Varianten."

how-title: {en: "What the two values mean", de: "Was die beiden Werte bedeuten"}
how:
  en: |-
    - **Open cards** (blue, square) is how the deal ends if everyone sees all hands and plays best. It holds for this one way the cards lie. The best values have a solid colour.
    - **At the table** (yellow, round) is the chance to win for a player who sees only his own cards. The coach tries the card on many deals that fit what he knows. Hints and reviews use the same figures.

    When the two disagree, go by **At the table**: in a real game you do not see the other hands either. The coach’s card ★ need not have the highest chance. It also counts what a game pays (“Average”), and plays so that a partner can read it.
  de: |-
    - **Offene Karten** (blau, eckig) zeigt, wie das Spiel ausgeht, wenn alle jedes Blatt sehen und perfekt spielen. Das gilt nur für diese eine Verteilung. Die besten Werte sind farbig hinterlegt.
    - **Am Tisch** (gelb, rund) ist die Siegchance für jemanden, der nur die eigenen Karten sieht. Der Trainer probiert die Karte an vielen Verteilungen aus, die zu diesem Wissen passen. Tipps und Nachbesprechungen nutzen dieselben Zahlen.

    Widersprechen sich die beiden, halt dich an **Am Tisch**: Im echten Spiel siehst du die anderen Blätter auch nicht. Die Karte des Trainers ★ hat nicht immer die höchste Chance. Er rechnet auch, was ein Spiel einbringt („Schnitt“), und spielt so, dass die eigenen Leute es verstehen.

you-declarers:
  en: "You are on the declaring side"
  de: "Du gehörst zur Spielerpartei"
  american:
    en: "You are on the picker’s side"
    de: "Du gehörst zur Partei des Pickers"
you-defenders:
  en: "You are a defender"
  de: "Du bist Gegenspieler"
  american:
    en: "You are one of the opponents"
    de: "Du bist Gegner des Pickers"
your-tricks: {en: "Your side’s tricks", de: "Die Stiche deiner Partei"}
prompt: {en: "{took} How did it end for you?", de: "{took} Wie ist es für dich ausgegangen?"}
took-points: {en: "Your side has {points} points.", de: "Deine Partei hat {points} Augen."}
took-tricks:
  en: "Your side has {points} points in {tricks} {tricks:trick|tricks}."
  de: "Deine Partei hat {points} Augen in {tricks} {tricks:Stich|Stichen}."
took-none: {en: "Your side took no trick.", de: "Deine Partei hat keinen Stich gemacht."}
took-these: {en: "These are all the cards that your side took.", de: "Das sind alle Karten aus den Stichen deiner Partei."}

won-schwarz:
  en: "Won, Schwarz"
  de: "Schwarz gewonnen"
  american:
    en: "Won, no-tricker"
    de: "Schwarz gewonnen"
won-schneider: {en: "Won, Schneider", de: "Mit Schneider gewonnen"}
won: {en: "Won", de: "Gewonnen"}
lost: {en: "Lost", de: "Verloren"}
lost-schneider: {en: "Lost, Schneider", de: "Mit Schneider verloren"}
lost-schwarz:
  en: "Lost, Schwarz"
  de: "Schwarz verloren"
  american:
    en: "Lost, no-tricker"
    de: "Schwarz verloren"

sum: {en: "{sum} = {points} points.", de: "{sum} = {points} Augen."}
defenders-lose:
  en: "The declaring side has {declarers} points and wins: it needs 61."
  de: "Die Spielerpartei hat {declarers} Augen und gewinnt: Sie braucht 61."
  american:
    en: "The picker’s side has {declarers} points and wins: it needs 61."
    de: "Die Partei des Pickers hat {declarers} Augen und gewinnt: Sie braucht 61."
declarers-lose:
  en: "The declaring side has {declarers} points and loses: it needs 61."
  de: "Die Spielerpartei hat {declarers} Augen und verliert: Sie braucht 61."
  american:
    en: "The picker’s side has {declarers} points and loses: it needs 61."
    de: "Die Partei des Pickers hat {declarers} Augen und verliert: Sie braucht 61."
defenders-schneider:
  en: "The defenders are Schneider: they have {defenders}, and needed {defenders_free}."
  de: "Die Gegenspieler sind Schneider: Sie haben {defenders} Augen und hätten {defenders_free} gebraucht."
  american:
    en: "The opponents are Schneider: they have {defenders}, and needed {defenders_free}."
    de: "Die Gegner sind Schneider: Sie haben {defenders} Augen und hätten {defenders_free} gebraucht."
defenders-free:
  en: "The defenders are out of Schneider: they have {defenders}, and {defenders_free} is enough."
  de: "Die Gegenspieler sind aus dem Schneider: Sie haben {defenders} Augen, und {defenders_free} reichen."
  american:
    en: "The opponents are out of Schneider: they have {defenders}, and {defenders_free} is enough."
    de: "Die Gegner sind aus dem Schneider: Sie haben {defenders} Augen, und {defenders_free} reichen."
declarers-schneider: {en: "It is also Schneider: it needed {declarers_free} to get out.", de: "Sie ist außerdem Schneider: Aus dem Schneider wäre sie erst mit {declarers_free}."}
declarers-free: {en: "It is out of Schneider: {declarers_free} is enough for that.", de: "Aus dem Schneider ist sie: Dafür reichen {declarers_free}."}
schwarz-no-trick:
  en: "The losers took no trick at all: that is Schwarz."
  de: "Die Verlierer haben keinen einzigen Stich: Sie sind schwarz."
  american:
    en: "The losers took no trick at all: that is a no-tricker."
    de: "Die Verlierer haben keinen einzigen Stich: Sie sind schwarz."
schwarz-no-points:
  en: "The losers took no points, and at this table that is Schwarz."
  de: "Die Verlierer haben kein einziges Auge, und an diesem Tisch sind sie damit schwarz."
empty-trick:
  en: "The losers took a trick. It is worth nothing, but it saves them from Schwarz."
  de: "Die Verlierer haben einen Stich. Er zählt nichts, aber schwarz sind sie damit nicht."
  american:
    en: "The losers took a trick. It is worth nothing, but it saves them from a no-tricker."
    de: "Die Verlierer haben einen Stich. Er zählt nichts, aber schwarz sind sie damit nicht."

hint-winning:
  en: "The declaring side wins with {winning} points or more."
  de: "Die Spielerpartei gewinnt ab {winning} Augen."
  american:
    en: "The picker’s side wins with {winning} points or more."
    de: "Die Partei des Pickers gewinnt ab {winning} Augen."
hint-limits:
  en: "The declaring side wins with {winning}, and is out of Schneider with {declarers_free}. The defenders are out with {defenders_free}."
  de: "Die Spielerpartei gewinnt mit {winning} und ist mit {declarers_free} aus dem Schneider, die Gegenspieler mit {defenders_free}."
  american:
    en: "The picker’s side wins with {winning}, and is out of Schneider with {declarers_free}. The opponents are out with {defenders_free}."
    de: "Die Partei des Pickers gewinnt mit {winning} und ist mit {declarers_free} aus dem Schneider, die Gegner mit {defenders_free}."
hint-both:
  en: "The declaring side has {declarers}, the defenders {defenders}."
  de: "Die Spielerpartei hat {declarers} Augen, die Gegenspieler haben {defenders}."
  american:
    en: "The picker’s side has {declarers}, the opponents {defenders}."
    de: "Die Partei des Pickers hat {declarers} Augen, die Gegner haben {defenders}."
needed-by-declarers:
  en: "Your side has {points} points, and the declaring side needs 61 to win."
  de: "Ihr habt {points} Augen, und die Spielerpartei gewinnt ab 61."
  american:
    en: "Your side has {points} points, and the picker’s side needs 61 to win."
    de: "Deine Partei hat {points} Augen, und der Picker gewinnt ab 61."
needed-by-defenders:
  en: "Your side has {points} points, and the defenders need 60 to win."
  de: "Ihr habt {points} Augen, und die Gegenspieler gewinnen ab 60."
  american:
    en: "Your side has {points} points, and the opponents need 60 to win."
    de: "Ihr habt {points} Augen, und die Gegner gewinnen ab 60."
not-schwarz-no-trick:
  en: "Schwarz means no trick at all, and here both sides took one."
  de: "Schwarz heißt: kein einziger Stich. Hier haben beide Parteien einen gemacht."
  american:
    en: "A no-tricker means no trick at all, and here both sides took one."
    de: "Schwarz heißt: kein einziger Stich. Hier haben beide Parteien einen gemacht."
not-schwarz-no-points: {en: "Here Schwarz means no points at all, and both sides have some.", de: "Schwarz heißt hier: kein einziges Auge. Es haben aber beide Parteien Augen."}
not-schwarz-here:
  en: "At this table, taking every trick earns nothing extra."
  de: "An diesem Tisch gibt es kein Schwarz: Alle Stiche bringen nichts extra."
even-more: {en: "It is even clearer than that. What did the losers take?", de: "Es ist noch deutlicher. Was haben die Verlierer überhaupt bekommen?"}
look-at-defenders:
  en: "You have the right winner. But the defenders have {defenders} points: how many get them out of Schneider?"
  de: "Der Sieger stimmt. Aber die Gegenspieler haben {defenders} Augen: Ab wann sind sie aus dem Schneider?"
  american:
    en: "You have the right winner. But the opponents have {defenders} points: how many get them out of Schneider?"
    de: "Der Sieger stimmt. Aber die Gegner haben {defenders} Augen: Ab wann sind sie aus dem Schneider?"
look-at-declarers:
  en: "You have the right winner. But the declaring side has {declarers} points: how many get it out of Schneider?"
  de: "Der Sieger stimmt. Aber die Spielerpartei hat {declarers} Augen: Ab wann ist sie aus dem Schneider?"
  american:
    en: "You have the right winner. But the picker’s side has {declarers} points: how many get it out of Schneider?"
    de: "Der Sieger stimmt. Aber die Partei des Pickers hat {declarers} Augen: Ab wann ist sie aus dem Schneider?"

step: {en: "{step:signed}", de: "{step:signed}"}
change-sides: {en: "Change sides", de: "Partei wechseln"}

# Tables with a blind

prompt-with-bury:
  en: "{took} That includes the bury. How did it end for you?"
  de: "{took} Das Gedrückte ist schon dabei. Wie ist es für dich ausgegangen?"
took-bury:
  en: "Your side took no trick, but {points} points were buried."
  de: "Deine Partei hat keinen Stich, aber {points} Augen sind gedrückt."
bury-lost:
  en: "Without a trick, the bury does not count for the picker’s side."
  de: "Ohne Stich zählt das Gedrückte nicht für die Partei des Pickers."
never-schneider:
  en: "At this table the picker’s side is never Schneider: every loss costs it the same."
  de: "An diesem Tisch wird die Partei des Pickers nie Schneider: Jede Niederlage kostet sie gleich viel."
hint-one-limit:
  en: "The picker’s side wins with {winning}. Only the opponents can be Schneider; they are out with {defenders_free}."
  de: "Die Partei des Pickers gewinnt mit {winning}. Schneider werden können nur die Gegner; mit {defenders_free} sind sie aus dem Schneider."
needs-bury:
  en: "The picker’s side has whole tricks of {count} cards, and the {buried} buried cards."
  de: "Die Partei des Pickers hat ganze Stiche zu {count} Karten und dazu die {buried} gedrückten."

# Games that go by tricks

tout-won: {en: "The declarer took all {size} tricks, and wins the Tout.", de: "Der Spielmacher hat alle {size} Stiche und gewinnt den Tout."}
tout-lost:
  en: "The declarer took {taken} of the {size} tricks. A Tout needs them all, so it is lost, whatever the points."
  de: "Der Spielmacher hat {taken} von {size} Stichen. Der Tout braucht alle, also ist er verloren, egal mit wie vielen Augen."
bettel-won: {en: "The declarer took no trick, and wins the Bettel.", de: "Der Spielmacher hat keinen Stich und gewinnt den Bettel."}
bettel-lost:
  en: "The declarer took {taken} {taken:trick|tricks}. A Bettel allows none, so it is lost, whatever the points."
  de: "Der Spielmacher hat {taken} {taken:Stich|Stiche}. Der Bettel erlaubt keinen, also ist er verloren, egal mit wie vielen Augen."
hint-tout: {en: "In a Tout, the declarer must take every trick.", de: "Im Tout muss der Spielmacher jeden Stich machen."}
hint-bettel: {en: "In a Bettel, the declarer must take no trick.", de: "Im Bettel darf der Spielmacher keinen Stich machen."}
hint-taken: {en: "The declarer has {taken} of the {size} tricks.", de: "Der Spielmacher hat {taken} von {size} Stichen."}

# House rules, above the cards

house-limit: {en: "Schneider: {declarers} or fewer, for both sides", de: "Schneider: bis {declarers}, für beide Parteien"}
house-limits:
  en: "Schneider: declarers up to {declarers}, defenders up to {defenders}"
  de: "Schneider: Spielerpartei bis {declarers}, Gegenspieler bis {defenders}"
house-schwarz: {en: "Schwarz: no points", de: "Schwarz: kein Auge"}

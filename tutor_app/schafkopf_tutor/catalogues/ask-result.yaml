you-declarers: {en: "You are on the declaring side", de: "Du gehörst zur Spielerpartei"}
you-defenders: {en: "You are a defender", de: "Du bist Gegenspieler"}
your-tricks: {en: "Your side’s tricks", de: "Die Stiche deiner Partei"}
prompt: {en: "{took} How did it end for you?", de: "{took} Wie ist es für dich ausgegangen?"}
took-points: {en: "Your side has {points} points.", de: "Deine Partei hat {points} Augen."}
took-tricks:
  en: "Your side has {points} points in {tricks} {tricks:trick|tricks}."
  de: "Deine Partei hat {points} Augen in {tricks} {tricks:Stich|Stichen}."
took-none: {en: "Your side took no trick.", de: "Deine Partei hat keinen Stich gemacht."}
took-these: {en: "These are all the cards that your side took.", de: "Das sind alle Karten, die deine Partei gewonnen hat."}

won-schwarz: {en: "Won, Schwarz", de: "Schwarz gewonnen"}
won-schneider: {en: "Won, Schneider", de: "Mit Schneider gewonnen"}
won: {en: "Won", de: "Gewonnen"}
lost: {en: "Lost", de: "Verloren"}
lost-schneider: {en: "Lost, Schneider", de: "Mit Schneider verloren"}
lost-schwarz: {en: "Lost, Schwarz", de: "Schwarz verloren"}

sum: {en: "{sum} = {points} points.", de: "{sum} = {points} Augen."}
defenders-lose:
  en: "The declaring side has {declarers} points and wins: it needs 61."
  de: "Die Spielerpartei hat {declarers} Augen und gewinnt: Sie braucht 61."
declarers-lose:
  en: "The declaring side has {declarers} points and loses: it needs 61."
  de: "Die Spielerpartei hat {declarers} Augen und verliert: Sie braucht 61."
defenders-schneider:
  en: "The defenders are Schneider: they have {defenders}, and needed {defenders_free}."
  de: "Die Gegenspieler sind Schneider: Sie haben {defenders} Augen und hätten {defenders_free} gebraucht."
defenders-free:
  en: "The defenders are out of Schneider: they have {defenders}, and {defenders_free} is enough."
  de: "Die Gegenspieler sind aus dem Schneider: Sie haben {defenders} Augen, und {defenders_free} reichen."
declarers-schneider: {en: "It is also Schneider: it needed {declarers_free} to get out.", de: "Sie ist außerdem Schneider: Frei wäre sie erst mit {declarers_free}."}
declarers-free: {en: "It is out of Schneider: {declarers_free} is enough for that.", de: "Aus dem Schneider ist sie: Dafür reichen {declarers_free}."}
schwarz-no-trick: {en: "The losers took no trick at all: that is Schwarz.", de: "Die Verlierer haben keinen einzigen Stich: Sie sind schwarz."}
schwarz-no-points:
  en: "The losers took no points, and at this table that is Schwarz."
  de: "Die Verlierer haben kein Auge, und an diesem Tisch sind sie damit schwarz."
empty-trick:
  en: "The losers took a trick. It is worth nothing, but it saves them from Schwarz."
  de: "Die Verlierer haben einen Stich. Er zählt nichts, aber schwarz sind sie damit nicht."

hint-winning: {en: "The declaring side wins with {winning} points or more.", de: "Die Spielerpartei gewinnt ab {winning} Augen."}
hint-limits:
  en: "The declaring side wins with {winning}, and is out of Schneider with {declarers_free}. The defenders are out with {defenders_free}."
  de: "Die Spielerpartei gewinnt mit {winning} und ist mit {declarers_free} aus dem Schneider, die Gegenspieler schon mit {defenders_free}."
hint-both:
  en: "The declaring side has {declarers}, the defenders {defenders}."
  de: "Die Spielerpartei hat {declarers} Augen, die Gegenspieler haben {defenders}."
needed-by-declarers: {en: "Your side has {points} points, and the declaring side needs 61 to win.", de: "Ihr habt {points} Augen, und die Spielerpartei gewinnt ab 61."}
needed-by-defenders: {en: "Your side has {points} points, and the defenders need 60 to win.", de: "Ihr habt {points} Augen, und die Gegenspieler gewinnen ab 60."}
not-schwarz-no-trick: {en: "Schwarz means no trick at all, and here both sides took one.", de: "Schwarz heißt: kein einziger Stich. Hier haben beide Parteien einen gemacht."}
not-schwarz-no-points: {en: "Here Schwarz means no points at all, and both sides have some.", de: "Schwarz heißt hier: kein einziges Auge. Es haben aber beide Parteien Augen."}
not-schwarz-here: {en: "This table does not play Schwarz.", de: "An diesem Tisch gibt es kein Schwarz."}
even-more: {en: "It is even clearer than that. What did the losers take?", de: "Es ist noch deutlicher. Was haben die Verlierer überhaupt bekommen?"}
look-at-defenders:
  en: "The winner is right. But the defenders have {defenders} points: how many get them out of Schneider?"
  de: "Der Sieger stimmt. Aber die Gegenspieler haben {defenders} Augen: Ab wann sind sie aus dem Schneider?"
look-at-declarers:
  en: "The winner is right. But the declaring side has {declarers} points: how many get it out of Schneider?"
  de: "Der Sieger stimmt. Aber die Spielerpartei hat {declarers} Augen: Ab wann ist sie aus dem Schneider?"

step: {en: "{step:signed}", de: "{step:signed}"}
change-sides: {en: "Change sides", de: "Partei wechseln"}

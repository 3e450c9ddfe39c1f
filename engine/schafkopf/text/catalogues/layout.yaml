# A likely deal in which {other} does worse than {card}. First, how the hidden cards lie

suppose:
  en: "Suppose that {lie} ({often}). Then, for example: {story}."
  de: "Angenommen, {lie} ({often}). Dann kann es so laufen: {story}."
example:
  en: "It can go like this: {story}."
  de: "Es kann so laufen: {story}."
holds: {en: "{who} holds {it}", de: "{who} hat {it:acc}"}
lacks: {en: "{who} has no {it}", de: "{who} ist in {it} frei"}
follows: {en: "{who} still has {it}", de: "{who} hat noch {it}"}
also-holds: {en: "holds {it}", de: "hat {it:acc}"}
also-lacks: {en: "has no {it}", de: "ist in {it} frei"}
also-follows: {en: "still has {it}", de: "hat noch {it}"}

# What follows, in one deal

this-trick: {en: "this trick", de: "diesen Stich"}
later-trick: {en: "a later trick", de: "einen späteren Stich"}
result:
  en: "your side ends with {wrong} points instead of {right}"
  de: "deine Partei hat am Ende {wrong} statt {right} Augen"
own-result:
  en: "you end with {wrong} points instead of {right}"
  de: "du hast am Ende {wrong} statt {right} Augen"
loses-this-trick:
  en: "after {other}, {who} takes this trick of {points} points with {best}, and {result}"
  de: "Nach {other:dat} macht {who} mit {best:dat} diesen Stich mit {points} Augen, und {result}"
spends-a-winner:
  en: "kept, {other} wins a later trick of {points} points. Played now it wins nothing, and {result}"
  de: "Aufgehoben macht {other} später einen Stich mit {points} Augen. Jetzt macht {other:pron} keinen, und {result}"
keeps-a-loser:
  en: "after {other} you are left with {card}, which later falls to {who:poss} {best:bare} in a trick of {points} points, and {result}"
  de: "Nach {other:dat} bleibt dir {card} und fällt später in einen Stich mit {points} Augen, den {who} mit {best:dat} macht; {result}"
waits-too-long:
  en: "played now, {card} goes to your side. After {other} it falls later to {who:poss} {best:bare}, in a trick of {points} points, and {result}"
  de: "Jetzt geht {card} an deine Partei. Nach {other:dat} fällt {card:pron} später in einen Stich mit {points} Augen, den {who} mit {best:dat} macht; {result}"
gives-away:
  en: "{other} falls to {who}, who takes this trick with {best}, and {result}"
  de: "Jetzt fällt {other} in diesen Stich, den {who} mit {best:dat} macht, und {result}"
catches:
  en: "after {card}, your side gets {prey}. After {other}, {who} catches it with {best}, and {result}"
  de: "Nach {card:dat} bekommt deine Partei {prey:acc}. Nach {other:dat} fängt {who} {prey:pron,acc} mit {best:dat}, und {result}"
brings-home:
  en: "after {other}, {who} takes {which} of {points} points with {best}, and {result}"
  de: "Nach {other:dat} macht {who} mit {best:dat} {which} mit {points} Augen, und {result}"
left-with:
  en: "after {other}, {best} wins you {which} of {points} points, and {result}"
  de: "Nach {other:dat} bekommst du mit {best:dat} {which} mit {points} Augen, und {result}"
breaks-your-game:
  en: "after {other}, {who} {who:takes|take} {which} with {best}, and you lose a game that {card} wins"
  de: "Nach {other:dat} {who:macht|machst} {who} {which} mit {best:dat}, und du verlierst; mit {card:dat} gewinnst du"
breaks-their-game:
  en: "after {card}, {who} {who:takes|take} {which} with {best}, which wins the game for your side. After {other} that trick never comes"
  de: "Nach {card:dat} {who:macht|machst} {who} {which} mit {best:dat}, und deine Partei hat gewonnen. Nach {other:dat} kommt es nicht dazu"
ends-worse:
  en: "after {other} the tricks fall differently, and the deal pays less than after {card}"
  de: "Nach {other:dat} fallen die Stiche anders, und das Spiel bringt weniger ein als nach {card:dat}"

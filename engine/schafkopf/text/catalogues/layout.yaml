# A likely deal in which {other} does worse than {card}. First, how the hidden cards lie

suppose:
  en: "Suppose that {lie} ({often}). Then it can go like this: {story}."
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
falls-short:
  en: "your side ends short, with {wrong} points instead of {right}"
  de: "deine Partei hat am Ende zu wenig: {wrong} statt {right} Augen"
own-result:
  en: "you end with {wrong} points instead of {right}"
  de: "du hast am Ende {wrong} statt {right} Augen"
does-not-hold:
  en: "{card} holds this trick and {other} does not: {who} takes it with {best}, and {result}"
  de: "Mit {card:dat} gehört der Stich dir, mit {other:dat} nicht: Dann holt ihn {who} mit {best:dat}, und {result}"
misses-a-friend:
  en: "after {card}, {friend} wins this trick for your side with {own}. After {other}, {who} takes it with {best}, and {result}"
  de: "Nach {card:dat} macht {friend} den Stich für euch, mit {own:dat}. Nach {other:dat} holt ihn {who} mit {best:dat}, und {result}"
needed-later:
  en: "kept, {other} later wins a trick of {points} points. If you are left with {card} instead, that card takes nothing, and {result}"
  de: "Behältst du {other:acc}, machst du damit später einen Stich mit {points} Augen. Bleibt dir stattdessen {card}, machst du damit keinen, und {result}"
waits-too-long:
  en: "{card} gets home now. If you play {other} and wait, {card} falls into a trick that {who} takes with {best}, and {result}"
  de: "Jetzt bringst du {card:acc} heim. Spielst du {other:acc} und wartest, fällt {card} in einen Stich, den {who} mit {best:dat} macht, und {result}"
goes-too-soon:
  en: "{other} can wait for a trick of your side. Played now instead of {card}, its points go to {who}, and {result}"
  de: "Mit {other:dat} kannst du auf einen Stich deiner Partei warten. Spielst du {other:pron,acc} jetzt statt {card:dat}, bekommt {who} die Augen, und {result}"
unguards:
  en: "{other} guards {guarded}, because you can follow suit with it. If you play {other} now instead of {card}, {guarded} has to fall into {who:poss} trick, and {result}"
  de: "Mit {other:dat} kannst du später zugeben und so {guarded:acc} decken. Spielst du jetzt {other:acc} statt {card:dat}, muss {guarded} in einen Stich von {who:dat} fallen, und {result}"
changes-sides:
  en: "after {card}, your side gets {prey}. After {other}, {prey} falls into {who:poss} trick, and {result}"
  de: "Nach {card:dat} bekommt deine Partei {prey:acc}. Nach {other:dat} fällt {prey} in einen Stich von {who:dat}, und {result}"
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

# No hint gives these, but saved games hold them.

loses-this-trick:
  en: "with {card}, your side gets this trick. If you play {other}, {who} takes its {points} points with {best}, and {result}"
  de: "Mit {card:dat} bekommt deine Partei diesen Stich. Spielst du {other:acc}, holt {who} die {points} Augen mit {best:dat}, und {result}"
spends-a-winner:
  en: "if you play {card}, {other} later wins a trick of {points} points. Played now, {other} wins nothing, and {result}"
  de: "Spielst du {card:acc}, macht {other} später einen Stich mit {points} Augen. Jetzt macht {other} keinen, und {result}"
kept-wins:
  en: "{kept} later wins a trick of {points} points"
  de: "macht {kept} später einen Stich mit {points} Augen"
kept-goes-home:
  en: "{kept} later goes into a trick of your side"
  de: "fällt {kept} später in einen Stich deiner Partei"
kept-is-lost:
  en: "{kept} later goes to the opponents"
  de: "geht {kept} später an die Gegner"
ours-now:
  en: "your side gets this trick, and {later}"
  de: "bekommt deine Partei diesen Stich; außerdem {later}"
theirs-now:
  en: "the opponents get this trick, and {later}"
  de: "bekommen die Gegner diesen Stich; außerdem {later}"
keeps-a-loser:
  en: "if you play {card}, {after_card}. If you play {other}, {after_other}: {who} takes that trick of {points} points with {best}, and {result}"
  de: "Spielst du {card:acc}, {after_card}. Spielst du {other:acc}, {after_other}: {who} macht den Stich ({points} Augen) mit {best:dat}, und {result}"
gives-away:
  en: "if you play {card}, {after_card}. Played now, {other} falls to {who}, who takes this trick with {best}, and {result}"
  de: "Spielst du {card:acc}, {after_card}. Jetzt fällt {other} in diesen Stich, den {who} mit {best:dat} macht, und {result}"
catches:
  en: "if you play {card}, {after_card}. If you play {other}, {after_other}. Only in that case does {prey} fall into a trick that {who} takes with {best}, and {result}"
  de: "Spielst du {card:acc}, {after_card}. Spielst du {other:acc}, {after_other}. Nur dann fällt {prey} in einen Stich, den {who} mit {best:dat} macht, und {result}"
brings-home:
  en: "if you play {card}, {after_card}. If you play {other}, {after_other}. Only in that case does {who} take {which} of {points} points with {best}, and {result}"
  de: "Spielst du {card:acc}, {after_card}. Spielst du {other:acc}, {after_other}. Nur dann macht {who} mit {best:dat} {which} mit {points} Augen, und {result}"

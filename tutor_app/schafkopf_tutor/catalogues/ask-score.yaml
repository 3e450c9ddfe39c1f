# Counting points while the deal runs.

side: {en: "Your side: {side}", de: "Deine Partei: {side}"}
trick: {en: "Trick {number}: {who} took it", de: "Stich {number}: ging an {who:acc}"}
points-prompt: {en: "How many points has your side taken so far?", de: "Wie viele Augen hat deine Partei bisher?"}
sum: {en: "Your side has {sum} = {points} points.", de: "Deine Partei hat {sum} = {points} Augen."}
total: {en: "Your side has {points} points.", de: "Deine Partei hat {points} Augen."}
hint-whose:
  en: "Count only the tricks that went to {side:or}."
  de: "Zähl nur die Stiche, die an {side:or,acc} gingen."
hint-values:
  en: "{ace} 11, ten 10, king 4, {ober} 3, {unter} 2."
  de: "{ace} 11, Zehn 10, König 4, {ober} 3, {unter} 2."
more:
  en: "It is more. Count every trick that went to {side:or}, with its {ober:pl} and {unter:pl}."
  de: "Es sind mehr. Zähl jeden Stich, der an {side:or,acc} ging, samt {ober:pl,dat} und {unter:pl,dat}."
fewer:
  en: "It is fewer. Count only the tricks that went to {side:or}."
  de: "Es sind weniger. Zähl nur die Stiche, die an {side:or,acc} gingen."

win-prompt: {en: "How many more points does your side need to win?", de: "Wie viele Augen fehlen deiner Partei zum Sieg?"}
out-of-schneider-prompt:
  en: "How many more points does your side need to get out of Schneider?"
  de: "Wie viele Augen fehlen deiner Partei, um aus dem Schneider zu kommen?"
win-declaring:
  en: "The declaring side wins with {target}."
  de: "Die Spielerpartei gewinnt mit {target}."
  american: {en: "The picker’s side wins with {target}.", de: "Die Partei des Pickers gewinnt mit {target}."}
win-defending:
  en: "The defenders win with {target}."
  de: "Die Gegenspieler gewinnen mit {target}."
  american: {en: "The opponents win with {target}.", de: "Die Gegner gewinnen mit {target}."}
out-of-schneider-declaring:
  en: "The declaring side is out of Schneider with {target}."
  de: "Die Spielerpartei ist mit {target} aus dem Schneider."
  american: {en: "The picker’s side is out of Schneider with {target}.", de: "Die Partei des Pickers ist mit {target} aus dem Schneider."}
out-of-schneider-defending:
  en: "The defenders are out of Schneider with {target}."
  de: "Die Gegenspieler sind mit {target} aus dem Schneider."
  american: {en: "The opponents are out of Schneider with {target}.", de: "Die Gegner sind mit {target} aus dem Schneider."}
needed: {en: "{target} − {points} = {needed}.", de: "{target} − {points} = {needed}."}
short: {en: "That would take your side to {reached}: not enough.", de: "Damit käme deine Partei auf {reached}: Das reicht nicht."}
beyond: {en: "That would take your side to {reached}. Fewer will do.", de: "Damit käme deine Partei auf {reached}. Es reichen weniger."}

prompt-picker: {en: "You are the picker. {question}", de: "Du bist der Picker. {question}"}
prompt-alone: {en: "You are the picker, with no partner. {question}", de: "Du bist der Picker, ohne Partner. {question}"}
prompt-partner: {en: "You are the partner. {question}", de: "Du bist der Partner. {question}"}
prompt-opponent: {en: "You are an opponent. {question}", de: "Du bist einer der Gegner. {question}"}
ask: {en: "What do you score?", de: "Was wird für dich aufgeschrieben?"}
ask-tokens: {en: "How many tokens do you win or lose?", de: "Wie viele Spielmarken gewinnst oder verlierst du?"}
own-jack: {en: "The picker had {JD}", de: "Der Picker hatte {JD:acc}"}
bump: {en: "Double on the bump", de: "Verloren zählt doppelt"}
took:
  en: "The picker’s side: {points} points, {tricks} of {size} tricks"
  de: "Die Partei des Pickers: {points} Augen, {tricks} von {size} Stichen"
took-none: {en: "The opponents took all {size} tricks", de: "Die Gegner haben alle {size} Stiche"}
try-points: {en: "{points} points", de: "{points} Augen"}
try-none: {en: "No trick", de: "Kein Stich"}
try-all: {en: "Every trick", de: "Alle Stiche"}

one-share: {en: "One share", de: "Ein Anteil"}
seats: {en: "Who gets what", de: "Wer bekommt was"}
line-picker: {en: "Picker", de: "Picker"}
line-partner: {en: "Partner", de: "Partner"}
line-opponent: {en: "Each of the {others} opponents", de: "Jeder der {others} Gegner"}

won: {en: "With {points} points the picker’s side has won.", de: "Mit {points} Augen hat die Partei des Pickers gewonnen."}
lost:
  en: "With {points} points the picker’s side has lost: it needs {needed}."
  de: "Mit {points} Augen hat die Partei des Pickers verloren: Sie braucht {needed}."
players: {en: "{count} players", de: "{count} Spieler"}
split-alone:
  en: "Each of the {others} opponents has one share, so the lone picker has {others}."
  de: "Jeder der {others} Gegner hat einen Anteil, der Picker allein also {others}."
split-even:
  en: "It is two against two, so everyone has one share."
  de: "Es spielen zwei gegen zwei, also hat jeder einen Anteil."
split-two-to-one:
  en: "The picker has two shares; the partner and each opponent have one."
  de: "Der Picker hat zwei Anteile, der Partner und jeder Gegner einen."

hint-scale:
  en: "A share is 1. It is 2 if the picker’s side has 91 or more, or 30 or fewer, and 3 if a side took no trick."
  de: "Ein Anteil ist 1. Er ist 2, wenn die Partei des Pickers mindestens 91 oder höchstens 30 Augen hat, und 3, wenn eine Partei ohne Stich bleibt."
hint-home:
  en: "A share is one token if the picker’s side has 61 to 90 points. With more, or with fewer, it is two."
  de: "Ein Anteil ist eine Spielmarke, wenn die Partei des Pickers 61 bis 90 Augen hat. Bei mehr oder weniger sind es zwei."
hint-value: {en: "All told, one share is {value} here.", de: "Alles in allem ist ein Anteil hier {value}."}
wrong-side:
  en: "Check who has won, and which side you are on. The picker’s side needs {needed} points; a tie goes to the opponents."
  de: "Prüf, wer gewonnen hat und zu wem du gehörst. Die Partei des Pickers braucht {needed} Augen; bei Gleichstand gewinnen die Gegner."
too-much:
  en: "You have the right winner, but {size} is too much. What is one share worth, and how many are yours?"
  de: "Der Sieger stimmt, aber {size} ist zu viel. Wie groß ist ein Anteil, und wie viele hast du?"
too-little:
  en: "You have the right winner, but {size} is too little. What is one share worth, and how many are yours?"
  de: "Der Sieger stimmt, aber {size} ist zu wenig. Wie groß ist ein Anteil, und wie viele hast du?"

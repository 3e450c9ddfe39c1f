price-prompt: {en: "You are the declarer. {took} What is the game worth?", de: "Du bist Spielmacher. {took} Was kostet das Spiel?"}
declarer-prompt:
  en: "You are the declarer. {took} How much do you win or lose?"
  de: "Du bist Spielmacher. {took} Wie viel gewinnst oder verlierst du?"
signed: {en: "{figure:signed}", de: "{figure:signed}"}

bill: {en: "The bill", de: "Abrechnung"}
total: {en: "Value", de: "Preis"}
value: {en: "The game is worth {value}.", de: "Das Spiel kostet {value}."}
pair-won: {en: "You and your partner win that much each: {amount:signed}.", de: "So viel bekommst du, und dein Partner auch: {amount:signed}."}
pair-lost: {en: "You and your partner pay that much each: {amount:signed}.", de: "So viel zahlst du, und dein Partner auch: {amount:signed}."}
alone-won: {en: "Each defender pays you {value}: {amount:signed}.", de: "Jeder Gegenspieler zahlt dir {value}: {amount:signed}."}
alone-lost: {en: "You pay each defender {value}: {amount:signed}.", de: "Du zahlst jedem Gegenspieler {value}: {amount:signed}."}

hint-rule:
  en: "Start with {base} for the game. Add {bonus} for Schneider, for Schwarz, and for each runner."
  de: "Fang mit {base} für das Spiel an. Dazu kommen je {bonus} für Schneider, für Schwarz und für jeden Laufenden."
hint-tout:
  en: "Start with {base}, add {bonus} for each runner, and double it. A Tout has no Schneider or Schwarz."
  de: "Nimm {base}, dazu {bonus} für jeden Laufenden, und verdopple. Schneider und Schwarz gibt es beim Tout nicht."
hint-doubling:
  en: "Each double, Kontra or Retour doubles the whole value so far."
  de: "Jedes Legen, Kontra oder Retour verdoppelt den ganzen bisherigen Preis."
hint-runners: {en: "There are {length} runners, from {top} to {last}.", de: "Es gibt {length} Laufende: {top:bare} bis {last:bare}."}
hint-no-runners: {en: "The run from the top is only {length} long, so no runners are paid.", de: "Die Reihe von oben ist nur {length} lang, also zählen keine Laufenden."}
too-much:
  en: "{figure} is too much. Go through the bill again, item by item."
  de: "{figure} ist zu viel. Geh die Rechnung noch einmal Posten für Posten durch."
too-little:
  en: "{figure} is too little. Go through the bill again, item by item."
  de: "{figure} ist zu wenig. Geh die Rechnung noch einmal Posten für Posten durch."
item-missing:
  en: "That is the bill without one item: “{item}”."
  de: "So viel wäre es ohne diesen Posten: „{item}“."
doubling-missing:
  en: "That is the bill before its doubling ({item}). The whole sum is doubled."
  de: "So viel wäre es ohne die Verdopplung ({item}). Verdoppelt wird die ganze Summe."
one-doubling-missing:
  en: "That is one doubling short. This bill has {count}."
  de: "Da fehlt eine Verdopplung. Diese Rechnung hat {count}."
doublings-missing:
  en: "That is the bill without any doubling. This one has {count}."
  de: "So viel wäre es ganz ohne Verdopplung. Diese Rechnung hat {count}."
wrong-side: {en: "{figure:signed} has the wrong sign. Who won this game?", de: "Bei {figure:signed} stimmt das Vorzeichen nicht. Wer hat dieses Spiel gewonnen?"}

defender-prompt:
  en: "You are the declarer. {took} How much does {who}, a defender, win or lose?"
  de: "Du bist Spielmacher. {took} Wie viel gewinnt oder verliert {who} als Gegenspieler?"
defender-won: {en: "You have won, and every defender pays it once. For {who} that is {amount:signed}.", de: "Du hast gewonnen, und jeder Gegenspieler zahlt das einmal. Für {who:acc} macht das {amount:signed}."}
defender-lost: {en: "You have lost, and every defender gets it once. For {who} that is {amount:signed}.", de: "Du hast verloren, und jeder Gegenspieler bekommt das einmal. Für {who:acc} macht das {amount:signed}."}
payouts: {en: "Who gets what", de: "Wer was bekommt"}
shown: {en: "You lay your cards on the table.", de: "Du legst dein Blatt offen hin."}
hint-sie:
  en: "Start with {base}, add {bonus} for each runner, and take it four times."
  de: "Nimm {base}, dazu {bonus} für jeden Laufenden, und das Ganze mal vier."
hint-bettel:
  en: "A Bettel is won only without any trick. It costs {base}, with no Schneider, Schwarz or runners."
  de: "Ein Bettel ist nur ohne jeden Stich gewonnen. Er kostet {base}, ohne Schneider, Schwarz oder Laufende."
house-tariff:
  en: "Sauspiel {partner}, single game {single}, bonus {bonus}"
  de: "Sauspiel {partner}, Alleinspiel {single}, Zuschlag {bonus}"
more-kontras: {en: "Kontra ▲", de: "Kontra ▲"}
more-doubles: {en: "Doubles ▲", de: "Legen ▲"}
no-doubling: {en: "This table plays without “doubling”.", de: "An diesem Tisch wird ohne „doubling“ gespielt."}

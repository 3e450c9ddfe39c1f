price-prompt: {en: "You are the declarer. {took} What is the game worth?", de: "Du bist Spielmacher. {took} Was kostet das Spiel?"}
payout-prompt:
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
hint-kontra: {en: "Kontra and Retour each double the whole value.", de: "Kontra und Retour verdoppeln jeweils den ganzen Preis."}
hint-runners: {en: "There are {length} runners, from {top} to {last}.", de: "Es gibt {length} Laufende: {top:bare} bis {last:bare}."}
hint-no-runners: {en: "The run from the top is only {length} long, so no runners are paid.", de: "Die Reihe von oben ist nur {length} lang, also zählen keine Laufenden."}
too-much:
  en: "{figure} is too much. Check each item: the game, Schneider, Schwarz, runners."
  de: "{figure} ist zu viel. Prüf jeden Posten: Spiel, Schneider, Schwarz, Laufende."
too-little:
  en: "{figure} is too little. Check each item: the game, Schneider, Schwarz, runners."
  de: "{figure} ist zu wenig. Prüf jeden Posten: Spiel, Schneider, Schwarz, Laufende."
wrong-side: {en: "{figure:signed} has the wrong sign. Who won this game?", de: "Bei {figure:signed} stimmt das Vorzeichen nicht. Wer hat dieses Spiel gewonnen?"}

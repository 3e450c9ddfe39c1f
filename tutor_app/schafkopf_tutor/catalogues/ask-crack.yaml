prompt: {en: "Nobody has cracked so far. May you?", de: "Bisher hat niemand Kontra gegeben. Darfst du?"}
prompt-recrack: {en: "There has been a crack. May you recrack?", de: "Es gab ein Kontra. Darfst du Retour sagen?"}
prompt-recrack-next:
  en: "There has been a crack, and {picker} does not answer it. May you recrack?"
  de: "Es gab ein Kontra, und {picker} antwortet nicht. Darfst du Retour sagen?"
prompt-again: {en: "Crack and recrack have been said. May you double again?", de: "Kontra und Retour sind gesagt. Darfst du noch einmal verdoppeln?"}
passed: {en: "Passed", de: "Gepasst"}

behind:
  en: "You are an opponent seated behind {picker}, so you never had the chance to pick. You may crack."
  de: "Du bist Gegner und sitzt hinter {picker:dat}, konntest also nie aufnehmen. Du darfst Kontra geben."
passed-before:
  en: "You passed before {picker} picked. Only opponents seated behind the picker may crack."
  de: "Du hast gepasst, bevor {picker} aufgenommen hat. Kontra geben dürfen nur Gegner, die hinter dem Picker sitzen."
picker-cannot-crack: {en: "You are the picker, and a crack comes from an opponent.", de: "Du bist der Picker, und Kontra kommt von einem Gegner."}
partner-cannot-crack:
  en: "You hold {card}, so you are the partner. A crack comes from an opponent."
  de: "Du hast {card:acc} und bist damit der Partner. Kontra kommt von einem Gegner."
picker-recracks: {en: "The picker is the first who may recrack.", de: "Der Picker darf als Erster Retour sagen."}
partner-recracks:
  en: "You hold {card}, so you are the partner. When the picker does not recrack, you may, wherever you sit."
  de: "Du hast {card:acc} und bist damit der Partner. Sagt der Picker nicht Retour, darfst du es, egal wo du sitzt."
opponent-cannot-recrack:
  en: "You are an opponent. Only the picker or the partner may recrack."
  de: "Du bist Gegner. Retour sagen dürfen nur der Picker und sein Partner."
no-third: {en: "After the recrack, nobody doubles again.", de: "Nach dem Retour verdoppelt niemand mehr."}

hint-crack:
  en: "A crack takes two things: you are an opponent, and you have not passed."
  de: "Für ein Kontra braucht es zweierlei: Du bist Gegner, und du hast nicht gepasst."
hint-recrack:
  en: "The picker’s side may answer a crack, once. Which side are you on?"
  de: "Die Partei des Pickers darf auf ein Kontra antworten, ein einziges Mal. Zu wem gehörst du?"

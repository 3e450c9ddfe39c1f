# The themes of puzzles.

trump-order: {en: "Trump order", de: "Trumpfreihenfolge"}
calling-a-sow: {en: "Calling {ace:a}", de: "{ace:the} rufen"}
running-away: {en: "Running away", de: "Davonlaufen"}
counting-runners: {en: "Counting runners", de: "Laufende zählen"}

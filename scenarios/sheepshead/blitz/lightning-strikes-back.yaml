version: 1
id: lightning-strikes-back
game: sheepshead
kind: rule
themes: [settling-up]
difficulty: medium
title:
  en: "Lightning strikes back"
  de: "Der Blitz schlägt zurück"
story:
  en: "You picked and blitzed, at a table that doubles on the bump. It did not go well."
  de: "Du hast aufgenommen und geblitzt, an einem Tisch, an dem Verloren doppelt zählt. Es ist nicht gut gegangen."
question:
  ask: share
  rules: sheepshead
  options: {blitz: true, double_on_the_bump: true}
  contract: call-AH
  blitz: true
  points: 60
  tricks: 3
  traps: [losing-costs-single]
  nudge:
    en: "Is 60 enough? Then count the doublings."
    de: "Reichen 60? Zähl dann die Verdopplungen."
idea:
  en: "The picker’s side needs 61, so you lose your two shares. The bump doubles that to 4, and your own blitz to 8."
  de: "Die Partei des Pickers braucht 61, also verlierst du deine zwei Anteile. Verloren zählt doppelt, das macht 4, und dein eigener Blitz macht daraus 8."

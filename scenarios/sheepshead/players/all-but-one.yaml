version: 1
id: all-but-one
game: sheepshead
kind: rule
themes: [settling-up]
difficulty: medium
title:
  en: "All but one"
  de: "Alle bis auf einen"
story:
  en: "There are three of you, and you picked. The others got a single trick, with not a point in it."
  de: "Ihr seid zu dritt, und du hast aufgenommen. Die anderen haben einen einzigen Stich gemacht, ohne ein Auge darin."
question:
  ask: share
  rules: sheepshead
  options: {players: 3}
  contract: alone
  points: 120
  tricks: 9
  traps: [no-points-is-a-no-tricker]
  nudge:
    en: "First find what one opponent pays. Then count the opponents."
    de: "Überleg erst, was ein Gegner zahlt. Zähl dann die Gegner."
idea:
  en: "An empty trick is still a trick, so each opponent pays 2 and not 3. With three players there are two of them: you get 4."
  de: "Auch ein leerer Stich ist ein Stich, also zahlt jeder Gegner 2 und nicht 3. Zu dritt hast du zwei Gegner: Du bekommst 4."

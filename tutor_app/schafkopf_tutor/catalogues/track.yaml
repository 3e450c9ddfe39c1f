schafkopf: {en: "Schafkopf: the rules", de: "Schafkopf: die Regeln"}
schafkopf-summary:
  en: "From the first card to settling up. Each lesson builds on those before it."
  de: "Von der ersten Karte bis zum Abrechnen. Jede Lektion baut auf den vorigen auf."
tactics: {en: "Schafkopf: tactics", de: "Schafkopf: Taktik"}
tactics-summary:
  en: "For when you know the rules: what to bid, what to lead and what to count."
  de: "Wenn die Regeln sitzen: was du ansagst, was du ausspielst und was du mitzählst."
house: {en: "Schafkopf: house rules", de: "Schafkopf: Hausregeln"}
house-summary:
  en: "Every table has its own. Take those that yours plays."
  de: "Jeder Tisch hat seine eigenen. Such dir aus, was bei dir gespielt wird."
sheepshead: {en: "Sheepshead", de: "Sheepshead"}
sheepshead-summary:
  en: "Wisconsin’s game for five. You need not know Schafkopf."
  de: "Das Spiel aus Wisconsin für fünf. Schafkopf musst du dafür nicht können."
home: {en: "The home game", de: "Die Familienrunde"}
home-summary:
  en: "A family’s “Sheep Head”. It builds on the first Sheepshead lessons."
  de: "Das „Sheep Head“ einer Familie. Es baut auf den ersten Sheepshead-Lektionen auf."
bridge: {en: "From one game to the other", de: "Von einem Spiel zum anderen"}
bridge-summary:
  en: "You know one of the two? Here is what differs."
  de: "Du kannst schon eins von beiden? Hier steht, was anders ist."

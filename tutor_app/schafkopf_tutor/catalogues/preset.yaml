# What the presets are called, and one line on each.

choose: {en: "Your table", de: "Dein Tisch"}
changed: {en: "{preset}, with house rules", de: "{preset}, mit Hausregeln"}
own-summary:
  en: "Your own table: “{preset}” with {count} {count:option|options} changed."
  de: "Dein eigener Tisch: „{preset}“ mit {count} {count:Änderung|Änderungen}."
own-unchanged:
  en: "Your own table, with the same rules as “{preset}”."
  de: "Dein eigener Tisch, mit denselben Regeln wie „{preset}“."

schafkopf: {en: "Classic Schafkopf", de: "Klassischer Schafkopf"}
schafkopf-summary:
  en: "Four players, eight cards each, and the three basic games: Sauspiel, Wenz and Solo. The best place to start."
  de: "Zu viert, mit je acht Karten und den drei Grundspielen Sauspiel, Wenz und Solo. Ideal für den Anfang."
wirtshaus: {en: "Pub Schafkopf", de: "Wirtshaus-Schafkopf"}
wirtshaus-summary:
  en: "One pub’s house rules: four extra games, doubling, no limit on Kontras, and a pot."
  de: "Die Hausregeln eines Wirtshauses: vier Zusatzspiele, Legen, Kontra ohne Grenze und ein Stock."
kurz: {en: "Short-deck Schafkopf", de: "Schafkopf mit kurzem Blatt"}
kurz-summary:
  en: "No sevens or eights, so six cards each. With Farbwenz, Geier, doubling and Ramsch."
  de: "Ohne Siebener und Achter, also mit je sechs Karten. Mit Farbwenz, Geier, Legen und Ramsch."
sheepshead: {en: "Sheepshead", de: "Sheepshead"}
sheepshead-summary:
  en: "Wisconsin’s game for five: pick up two extra cards, and call a card to find your secret partner."
  de: "Das Spiel aus Wisconsin, zu fünft: Du nimmst zwei Karten auf und rufst deinen geheimen Partner."
home-3: {en: "Home game for three", de: "Familienrunde zu dritt"}
home-3-summary:
  en: "A family’s “Sheep Head”, played for tokens: ten cards each, and no partners."
  de: "Das „Sheep Head“ einer Familie, um Spielmarken: je zehn Karten, und nie ein Partner."
home-4: {en: "Home game for four", de: "Familienrunde zu viert"}
home-4-summary:
  en: "A family’s “Sheep Head”, played for tokens: two sixes join the deck, and a trump card fixes the partner."
  de: "Das „Sheep Head“ einer Familie, um Spielmarken: Zwei Sechser kommen dazu, und ein Trumpf bestimmt den Partner."
home-5: {en: "Home game for five", de: "Familienrunde zu fünft"}
home-5-summary:
  en: "A family’s “Sheep Head”, played for tokens: 37 cards, seven each, and a called partner."
  de: "Das „Sheep Head“ einer Familie, um Spielmarken: 37 Karten, je sieben, und ein gerufener Partner."

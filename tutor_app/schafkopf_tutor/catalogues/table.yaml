trump: {en: "trump", de: "Trumpf"}
face-down: {en: "face-down card", de: "verdeckte Karte"}
to-move: {en: "to move", de: "am Zug"}
skip: {en: "Skip ahead", de: "Vorspulen"}
right: {en: "right", de: "richtig"}
wrong: {en: "wrong", de: "falsch"}
missed: {en: "missed", de: "übersehen"}
hint: {en: "hint", de: "Tipp"}
winner: {en: "takes the trick", de: "macht den Stich"}
moved-on:
  en: "The game had just moved on, so that tap did not count."
  de: "Das Spiel war schon weiter, als du getippt hast. Darum zählt das nicht."
outdated:
  en: "You have gone further in another window, so that tap did not count. This is where you are now."
  de: "In einem anderen Fenster warst du schon weiter, darum zählt dieses Tippen nicht. Hier stehst du jetzt."

offer: {en: "Remove this deal …", de: "Dieses Spiel entfernen …"}
sure:
  en: "**Remove this deal?** It disappears from your games and your statistics, and so do its puzzles."
  de: "**Dieses Spiel entfernen?** Es verschwindet aus deinen Spielen und deiner Bilanz, und seine Rätsel auch."
score-stays:
  en: "Its result stays on the score sheet."
  de: "Im Spielstand bleibt sein Ergebnis stehen."
really: {en: "Remove the deal", de: "Spiel entfernen"}
done: {en: "The deal has been removed.", de: "Das Spiel ist entfernt."}
is-homework:
  en: "This deal is homework, so you cannot remove it."
  de: "Dieses Spiel ist eine Hausaufgabe. Du kannst es deshalb nicht entfernen."

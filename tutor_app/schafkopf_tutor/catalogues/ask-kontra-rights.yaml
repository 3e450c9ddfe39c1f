prompt:
  en: "You have not played yet. Which call is open to you in this game, and until when?"
  de: "Du hast noch keine Karte gespielt. Was darfst du in diesem Spiel sagen, und bis wann?"
choice: {en: "{calls}, {until}", de: "{calls}, {until}"}
kontra: {en: "Kontra", de: "Kontra"}
retour: {en: "Retour to a Kontra", de: "Retour auf ein Kontra"}
both: {en: "Both", de: "Beides"}
second: {en: "until the second card", de: "bis zur zweiten Karte"}
own: {en: "until my own card", de: "bis zu meiner Karte"}
neither: {en: "Neither Kontra nor Retour", de: "Weder Kontra noch Retour"}
sides:
  en: "Kontra is for the defenders. The declaring side may answer it with Retour."
  de: "Kontra geben die Gegenspieler. Die Spielerpartei darf darauf mit Retour antworten."
window:
  en: "Either call must come before the second card of the first trick."
  de: "Beides geht nur, bevor die zweite Karte des ersten Stichs liegt."
kontra-until-own-card:
  en: "The second card of the trick ends all calls, even if you have not played yet. Many Skat tables wait for your own first card."
  de: "Mit der zweiten Karte des Stichs ist Schluss, auch wenn du selbst noch keine gespielt hast. Beim Skat darf man oft bis zur eigenen ersten Karte warten."

# For the author

needs-lead:
  en: "Give only the first card, and a seat that plays third or last."
  de: "Gib nur die erste Karte an, und einen Platz, der als Dritter oder Letzter spielt."
needs-retour: {en: "This needs a game with Kontra and Retour.", de: "Dafür braucht es ein Spiel mit Kontra und Retour."}

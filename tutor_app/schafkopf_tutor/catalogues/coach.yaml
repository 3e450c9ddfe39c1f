after-none: {en: "Hint", de: "Tipp"}
after-think: {en: "Show move", de: "Zug zeigen"}
after-move: {en: "All options", de: "Alle Züge"}
hint: {en: "Hint:", de: "Tipp:"}
think: {en: "Think about this:", de: "Überleg mal:"}
plan: {en: "Your plan:", de: "Dein Plan:"}
new-plan: {en: "New plan:", de: "Neuer Plan:"}
thinking: {en: "The coach is thinking …", de: "Der Trainer überlegt …"}
warming:
  en: "(This is a rule of thumb: the coach is still warming up.)"
  de: "(Das ist eine Faustregel: Der Trainer wärmt sich noch auf.)"
without:
  en: "(This is a rule of thumb: the coach could not start.)"
  de: "(Das ist eine Faustregel: Der Trainer konnte nicht starten.)"
failed:
  en: "The coach could not start, so it cannot go through your games. They are kept. Whoever runs the app will find the cause in its terminal, and can restart the app."
  de: "Der Trainer konnte nicht starten und kann deine Spiele deshalb nicht durchgehen. Sie bleiben gespeichert. Wer die App betreibt, findet die Ursache im Terminal und kann sie neu starten."

options:
  en: "Your options, tried on many deals that fit what you know (☆ about as good)"
  de: "Deine Möglichkeiten, erprobt an vielen passenden Verteilungen (☆ etwa gleich gut)"
options-exact:
  en: "Your options, worked out for every deal that fits what you know (☆ about as good)"
  de: "Deine Möglichkeiten, berechnet für jede passende Verteilung (☆ etwa gleich gut)"
win: {en: "You win", de: "Sieg"}
average: {en: "Average", de: "Schnitt"}
why-not: {en: "Why not?", de: "Warum nicht?"}

if-holds: {en: "If {who} holds", de: "Angenommen, {who} hat"}
if-lacks: {en: "If {who} has no {suits:or}", de: "Angenommen, {who} ist in {suits} frei"}
if-lacks-and-holds: {en: "If {who} has no {suits:or}, and holds", de: "Angenommen, {who} ist in {suits} frei und hat"}
then-trick:
  en: "The trick that matters goes to {who}"
  de: "Der entscheidende Stich geht an {who:acc}"
example: {en: "Show the whole deal", de: "Ganze Verteilung zeigen"}
example-banner: {en: "Only an example", de: "Nur ein Beispiel"}
example-prompt:
  en: "The cards could lie like this. These are not the real hands."
  de: "So könnten die Karten liegen. Das sind nicht die echten Blätter."
example-solved:
  en: "In both lines everyone plays perfectly, seeing all cards."
  de: "In beiden Abläufen spielen alle perfekt, mit offenen Karten."
example-played:
  en: "In both lines everyone plays on without seeing the other hands."
  de: "In beiden Abläufen spielen alle weiter, ohne die anderen Karten zu sehen."
after-card: {en: "After {card}:", de: "Nach {card:dat}:"}
line-pays: {en: "For you that is {amount:signed}.", de: "Für dich macht das {amount:signed}."}
play-through: {en: "▶ {card:bare}", de: "▶ {card:bare}"}
close-example: {en: "Back to my game", de: "Zurück zu meinem Spiel"}

guard: {en: "Stop me before a blunder", de: "Vor groben Fehlern warnen"}
stopped-gift:
  en: "“{move}”: are you sure? {why}"
  de: "„{move}“: Bist du sicher? {why}"
stopped:
  en: "“{move}”: are you sure? The coach thinks that this would cost you a lot."
  de: "„{move}“: Bist du sicher? Der Trainer meint, das würde dich viel kosten."
think-again: {en: "Think again", de: "Noch mal überlegen"}
anyway: {en: "Do it anyway", de: "Trotzdem machen"}

known-later:
  en: "Once a game is announced, this keeps count for you."
  de: "Sobald ein Spiel angesagt ist, wird hier für dich mitgezählt."
trumps-out: {en: "Trumps you have not seen: {count}", de: "Trümpfe, die du noch nicht gesehen hast: {count}"}
highest: {en: "The highest cards left", de: "Die höchsten Karten im Spiel"}

easy-line: {en: "Simple habits, and a short memory", de: "Einfache Gewohnheiten, kurzes Gedächtnis"}
normal-line: {en: "Rules of thumb, and they count cards", de: "Faustregeln, und sie zählen mit"}
hard-line: {en: "They calculate, and dare a Solo", de: "Sie rechnen und trauen sich ein Solo"}

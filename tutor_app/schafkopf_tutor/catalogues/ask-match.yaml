# The next deal

played: {en: "{last} dealt, and the game is over.", de: "{last} {last:hat|hast} gegeben, und das Spiel ist zu Ende."}
passed: {en: "{last} dealt, and everyone passed.", de: "{last} {last:hat|hast} gegeben, und alle haben gepasst."}
dealer-prompt: {en: "{end} Who deals next?", de: "{end} Wer gibt als Nächstes?"}
forehand-prompt: {en: "{end} Who speaks and leads first in the next deal?", de: "{end} Wer ist im nächsten Spiel Vorhand?"}
has-dealt: {en: "Dealt last", de: "Gab zuletzt"}
deals: {en: "The deal passes clockwise, from {last} to {who}.", de: "Gegeben wird im Uhrzeigersinn: Nach {last:dat} {who:ist|bist} {who} dran."}
leads:
  en: "{who} {who:sits|sit} next, and so {who:speaks and leads|speak and lead} first."
  de: "Gleich danach sitzt {who} und {who:ist|bist} damit Vorhand."
hint-deal:
  en: "After every deal, played or not, the next player clockwise deals."
  de: "Nach jedem Geben ist der Nächste im Uhrzeigersinn dran, ob gespielt wurde oder nicht."
hint-forehand:
  en: "Find the new dealer first. The player after him, clockwise, begins."
  de: "Such zuerst den neuen Geber. Wer im Uhrzeigersinn nach ihm sitzt, ist Vorhand."
not-this-one: {en: "It is not {who}. {rule}", de: "{who} {who:ist|bist} es nicht. {rule}"}

# The score sheet

banner:
  en: "The match after {deals} {deals:deal|deals}"
  de: "Stand der Partie: {deals}-mal gegeben"
sheet: {en: "Score sheet", de: "Spielliste"}
deal: {en: "Deal", de: "Nr."}
total: {en: "Total", de: "Summe"}
line-passed: {en: "{number} (all passed)", de: "{number} (alle weiter)"}
winner-prompt: {en: "Look at the score sheet. What now?", de: "Schau auf die Spielliste. Was nun?"}
wins: {en: "{who} {who:wins|win}", de: "{who} {who:gewinnt|gewinnst}"}
draw: {en: "A draw", de: "Unentschieden"}
go-on: {en: "Play on", de: "Weiterspielen"}
too-few:
  en: "Only {games} of the {length} games {games:has|have} been played, so the match goes on."
  de: "Erst {games} von {length} Spielen {games:ist|sind} gespielt, also geht die Partie weiter."
tied:
  en: "{top} share the lead with {best:signed}. While the top is tied, one more game follows."
  de: "{top} {top:ist|bist|sind|seid} mit {best:signed} gleichauf vorn. Solange das so ist, folgt ein weiteres Spiel."
won:
  en: "{games} games have been played, and {top} alone {top:leads|lead}, with {best:signed}. A tie further down does not matter."
  de: "{games} Spiele sind gespielt, und {top} {top:führt|führst} allein, mit {best:signed}. Ein Gleichstand weiter hinten wäre egal."
hint-length:
  en: "A match is {length} played games. It ends only when one player leads alone."
  de: "Eine Partie hat {length} gespielte Spiele. Zu Ende ist sie erst, wenn einer allein führt."
hint-games: {en: "{games} {games:game has|games have} been played.", de: "{games} {games:Spiel ist|Spiele sind} gespielt."}
is-over: {en: "{games} games have been played, and the top is not tied.", de: "{games} Spiele sind gespielt, und ganz vorn gibt es keinen Gleichstand."}
look-at-totals: {en: "Look at the last line: one total is higher than all the others.", de: "Schau auf die letzte Zeile: Eine Summe ist höher als alle anderen."}
score-prompt:
  en: "The match is over, and {pot} still lies in the pot. What is your final score?"
  de: "Die Partie ist aus, und im Stock liegen noch {pot}. Was ist dein Endstand?"
shared:
  en: "The pot of {pot} is shared equally: {share} each. That brings you to {total:signed}."
  de: "Der Stock von {pot} wird gleichmäßig verteilt: je {share}. Damit stehst du bei {total:signed}."
hint-pot:
  en: "What is left in the pot is shared equally among all players, and added to their totals."
  de: "Was im Stock bleibt, wird gleichmäßig auf alle verteilt und zur Summe gezählt."

# For the author

bad-over: {en: "The match is over before the line “{line}”.", de: "Die Partie ist vor der Zeile „{line}“ zu Ende."}
bad-pass: {en: "This table plays the deal even if everyone passes.", de: "An diesem Tisch wird auch gespielt, wenn alle passen."}
bad-line:
  en: "“{line}” is no line of a score sheet. Give “passed”, or {count} amounts that sum to zero or to the pot."
  de: "„{line}“ ist keine Zeile einer Spielliste. Gib „passed“ an oder {count} Beträge, deren Summe null oder der Stock ist."
needs-pot: {en: "This needs a finished match with something left in the pot.", de: "Dafür braucht es eine beendete Partie, in deren Stock noch etwas liegt."}

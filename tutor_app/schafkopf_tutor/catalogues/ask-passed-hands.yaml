deal: {en: "Deal {number}: {outcome}", de: "Nr. {number}: {outcome}"}
picked: {en: "picked and played", de: "aufgenommen und gespielt"}
played: {en: "played", de: "gespielt"}
passed: {en: "everyone passed", de: "alle passen"}

doubled-prompt:
  en: "That is the match so far. How many doubled games are still waiting?"
  de: "So lief die Partie bisher. Wie viele Bockspiele stehen noch aus?"
  american:
    en: "That is the match so far. How many of the coming hands count double?"
    de: "So lief die Partie bisher. Wie viele der kommenden Spiele zählen doppelt?"
doubled:
  en: "Each passed deal doubles one later hand: {passed} in all. Already played: {used}. That leaves {figure}."
  de: "Jedes Mal, wenn alle passen, wird ein späteres Spiel verdoppelt: zusammen {passed}. Davon schon gespielt: {used}. Es {figure:bleibt|bleiben} {figure}."
bock:
  en: "Each passed deal doubles four later games: {queued} in all. Already played: {used}. That leaves {figure}."
  de: "Jedes Mal, wenn alle passen, werden vier spätere Spiele verdoppelt: zusammen {queued}. Davon schon gespielt: {used}. Es {figure:bleibt|bleiben} {figure}."
left-prompt:
  en: "That is the match so far. How many hands are left, if it does not end in a tie?"
  de: "So lief die Partie bisher. Wie viele Spiele fehlen noch, wenn es am Ende keinen Gleichstand gibt?"
left:
  en: "{played} of the {length} hands {played:is|are} done, which leaves {figure}."
  de: "Von {length} Spielen {played:ist|sind} {played} gespielt, also {figure:bleibt|bleiben} {figure}."
hint-length: {en: "A match at this table is {length} hands.", de: "Eine Partie hat an diesem Tisch {length} Spiele."}
length-and-rule: {en: "A match at this table is {length} hands. {rule}", de: "Eine Partie hat an diesem Tisch {length} Spiele. {rule}"}
rule-leaster:
  en: "When everyone passes, a leaster is played, and it counts as a hand."
  de: "Passen alle, wird ein Leaster gespielt, und der zählt als Spiel."
rule-bock:
  en: "A passed deal does not count as a game. It makes four later games count double, and each played game uses up one of them."
  de: "Passen alle, zählt das nicht als Spiel. Dafür zählen vier spätere Spiele doppelt, und jedes gespielte verbraucht eines davon."
rule-doubler:
  en: "A passed deal does not count as a hand. It makes one later hand count double, and each played hand uses up one such doubler."
  de: "Passen alle, zählt das nicht als Spiel. Dafür zählt ein späteres Spiel doppelt, und jedes gespielte verbraucht einen solchen Doubler."

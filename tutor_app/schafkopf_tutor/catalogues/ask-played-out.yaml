pile:
  en: "{who}: {points} {points:point|points} in {tricks} {tricks:trick|tricks}"
  de: "{who}: {points} {points:Auge|Augen} in {tricks} {tricks:Stich|Stichen}"
no-pile: {en: "{who}: no trick", de: "{who}: kein Stich"}

loser-prompt: {en: "The Ramsch is over. Who pays?", de: "Der Ramsch ist zu Ende. Wer zahlt?"}
three: {en: "Three of the four", de: "Drei von vieren"}
hint-loser:
  en: "Whoever has the most points loses, unless he took every trick."
  de: "Wer die meisten Augen hat, verliert, außer er hat alle Stiche gemacht."
hint-tie:
  en: "In a tie, the player with more tricks loses. After that it goes by more trumps in them, then the highest trump, then the later trick."
  de: "Bei Gleichstand verliert, wer mehr Stiche hat. Danach trifft es den mit mehr Trümpfen darin, dann den mit dem höchsten Trumpf, zuletzt den mit dem späteren Stich."
no-durchmarsch:
  en: "Three pay only when one player takes every trick. Here there is a single loser."
  de: "Drei zahlen nur, wenn einer alle Stiche macht. Hier gibt es einen einzigen Verlierer."
look-again: {en: "One player took every trick. Then there is more than one loser.", de: "Einer hat alle Stiche gemacht. Dann gibt es mehr als einen Verlierer."}
tied: {en: "{who} {who:has|have} {points} points, but so has someone else. {rule}", de: "{who} {who:hat|hast} {points} Augen, aber noch jemand hat so viele. {rule}"}
not-the-most: {en: "{who} {who:has|have} {points} points, and someone has more.", de: "{who} {who:hat|hast} {points} Augen, und jemand hat mehr."}

ramsch-prompt: {en: "The Ramsch is over. How much do you win or lose?", de: "Der Ramsch ist zu Ende. Wie viel gewinnst oder verlierst du?"}
passed-prompt: {en: "Everyone has passed. How much do you win or lose?", de: "Alle haben gepasst. Wie viel gewinnst oder verlierst du?"}
settle-prompt:
  en: "{result} The game is worth {value}. How much do you win or lose in all?"
  de: "{result} Das Spiel kostet {value}. Wie viel gewinnst oder verlierst du insgesamt?"
doubled-prompt:
  en: "{result} Before any doubling, the game is worth {value}. How much do you win or lose in all?"
  de: "{result} Ohne Verdopplungen kostet das Spiel {value}. Wie viel gewinnst oder verlierst du insgesamt?"
for-you: {en: "For you that makes {amount:signed}.", de: "Für dich macht das {amount:signed}."}
pot-stays: {en: "A single game leaves the pot as it is.", de: "Beim Alleinspiel bleibt der Stock liegen."}
doubles-lapse: {en: "Without a game, the doubles lapse.", de: "Ohne Spiel verfällt, was gelegt wurde."}
hint-ramsch-price:
  en: "The loser pays {bonus} to each, doubled for every player without a trick and for every double. Whoever takes every trick gets {bonus} from each instead, and only doubles count."
  de: "Der Verlierer zahlt jedem {bonus}, verdoppelt für jeden Spieler ohne Stich und für jedes Legen. Wer alle Stiche macht, bekommt stattdessen {bonus} von jedem, und nur das Legen verdoppelt."
hint-game:
  en: "First settle the game: every call doubles it, and whoever plays alone settles with all three."
  de: "Rechne zuerst das Spiel ab: Jede Verdopplung zählt, und wer allein spielt, rechnet mit allen dreien ab."
hint-pot:
  en: "The pot of {pot} concerns only the declaring side of a Sauspiel: each takes half of it if they win, and pays in as much if they lose."
  de: "Der Stock von {pot} betrifft nur die Spielerpartei eines Sauspiels: Beim Sieg bekommt jeder die Hälfte, sonst zahlt jeder so viel ein."
not-that: {en: "It is not {figure:signed}. {rule}", de: "{figure:signed} stimmt nicht. {rule}"}

needs-ramsch: {en: "This needs the contract “ramsch”, and all its cards in “play”.", de: "Dafür braucht es das Spiel „ramsch“ und alle seine Karten in „play“."}

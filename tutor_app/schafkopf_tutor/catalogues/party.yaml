title: {en: "Play with friends", de: "Mit Freunden spielen"}
line:
  en: "Open a table and share its link. Everybody plays on their own phone, and bots fill the empty seats."
  de: "Mach einen Tisch auf und gib den Link weiter. Alle spielen am eigenen Handy, und auf freie Plätze kommen Bots."
allowed: {en: "Allowed at this table:", de: "An diesem Tisch erlaubt:"}
aid-hints: {en: "Hints, which nobody else sees", de: "Tipps, die sonst niemand sieht"}
aid-guard: {en: "A warning before a blunder", de: "Eine Warnung vor groben Fehlern"}
aid-undo: {en: "Taking a move back, if all agree", de: "Zurücknehmen, wenn alle zustimmen"}
with: {en: "This table allows {aids}.", de: "Dieser Tisch erlaubt {aids}."}
with-hints: {en: "hints", de: "Tipps"}
with-guard: {en: "warnings before blunders", de: "Warnungen vor groben Fehlern"}
with-undo: {en: "taking moves back", de: "das Zurücknehmen"}
without:
  en: "At this table there are no hints, and a move is final."
  de: "An diesem Tisch gibt es keine Tipps, und was liegt, das liegt."
name: {en: "Your name", de: "Dein Name"}
open: {en: "Open the table", de: "Tisch aufmachen"}
have-code: {en: "Or enter the code of a friend’s table", de: "Oder gib den Tischcode deiner Freunde ein"}
go: {en: "Go to the table", de: "Zum Tisch"}
back-to: {en: "Back to {table}", de: "Zurück zum Tisch: {table}"}

invite: {en: "**Invite the others**", de: "**Hol die anderen dazu**"}
code:
  en: "The table’s code, to type in under “With friends”: {code}"
  de: "Der Code des Tisches, zum Eintippen unter „Mit Freunden“: {code}"
lock: {en: "Let nobody else in", de: "Niemanden mehr hereinlassen"}
unlock: {en: "Let others in again", de: "Wieder andere hereinlassen"}
is-locked:
  en: "Nobody else can come in. Whoever leaves or is removed stays out."
  de: "Es kommt niemand mehr herein. Wer geht oder entfernt wird, bleibt draußen."
locked:
  en: "The host lets nobody else in at this table."
  de: "Der Gastgeber lässt niemanden mehr an diesen Tisch."
sit: {en: "Take a seat", de: "Mitspielen"}
watch: {en: "Just watch", de: "Nur zuschauen"}
running:
  en: "The match has begun. You take over a bot’s seat with the next deal."
  de: "Die Partie läuft schon. Du löst beim nächsten Spiel einen Bot ab."
free: {en: "Free seat", de: "Freier Platz"}
sit-here: {en: "Sit here", de: "Hier sitzen"}
stand-up: {en: "Just watch", de: "Nur zuschauen"}
leave: {en: "Leave", de: "Verlassen"}
remove: {en: "Remove", de: "Entfernen"}
leave-line:
  en: "A bot takes over your cards and your score."
  de: "Ein Bot übernimmt deine Karten und deinen Stand."
leave-while-open:
  en: "You can sit down again with the next deal."
  de: "Beim nächsten Spiel kannst du dich wieder setzen."
leave-yes: {en: "Yes, leave the table", de: "Ja, Tisch verlassen"}
remove-line:
  en: "A bot takes over {name}’s cards and score."
  de: "Ein Bot übernimmt die Karten und den Stand von {name}."
remove-while-open:
  en: "To keep {name} out, also tap “Let nobody else in”."
  de: "Soll {name} draußen bleiben, tipp auch auf „Niemanden mehr hereinlassen“."
remove-yes: {en: "Yes, remove", de: "Ja, entfernen"}
hide: {en: "Hide my cards", de: "Meine Karten verbergen"}
is-you: {en: "you", de: "du"}
is-host: {en: "host", de: "Gastgeber"}
is-next: {en: "from the next deal", de: "ab dem nächsten Spiel"}
is-watching: {en: "watching", de: "schaut zu"}
is-looking: {en: "sees {name}’s cards", de: "sieht die Karten von {name}"}
bots-fill:
  en: "If you deal now, {count} {count:bot fills|bots fill} the table."
  de: "Gibst du jetzt, {count:spielt|spielen} {count} {count:Bot|Bots} mit."
host-deals:
  en: "You are in. The game begins when the host deals."
  de: "Du bist dabei. Es geht los, sobald der Gastgeber die Karten gibt."
company: {en: "Who is at the table", de: "Wer am Tisch ist"}
rest: {en: "Take a break, and let a bot play", de: "Pause machen, ein Bot spielt"}
close: {en: "Close the table", de: "Tisch schließen"}
close-line:
  en: "This ends the match for everybody. The finished deals stay with their players."
  de: "Damit endet die Partie für alle. Die fertigen Spiele bleiben allen erhalten."
close-yes: {en: "Yes, close it", de: "Ja, schließen"}

bot: {en: "Bot", de: "Bot"}
stand-in: {en: "Bot plays", de: "Bot spielt"}
you-are-away: {en: "A bot is playing for you.", de: "Für dich spielt gerade ein Bot."}
come-back: {en: "I am back", de: "Ich bin wieder da"}
let-bot-play: {en: "Let a bot play for {who}", de: "Bot für {who:acc} spielen lassen"}
paused:
  en: "All players are away, so the game waits."
  de: "Alle Spieler sind weg, also wartet das Spiel."
seat-next-deal:
  en: "You get your seat with the next deal."
  de: "Du bekommst deinen Platz beim nächsten Spiel."

others-may-double:
  en: "Does anybody say “{call}”?"
  de: "Sagt jemand „{call}“?"
others-may-offer: {en: "Does anybody offer a Hochzeit?", de: "Bietet jemand eine Hochzeit an?"}
cannot-double:
  en: "Does anybody say “{call}”? Only the other side may."
  de: "Sagt jemand „{call}“? Das darf nur die andere Partei."
cannot-offer:
  en: "Does anybody offer a Hochzeit? You cannot, since that takes exactly one trump."
  de: "Bietet jemand eine Hochzeit an? Du kannst nicht, denn dafür braucht man genau einen Trumpf."
go-on: {en: "Go on", de: "Weiter"}
moment: {en: "One moment", de: "Moment"}
silence-is-no:
  en: "If you tap nothing, that counts as no in a few seconds."
  de: "Tippst du nichts, gilt das in ein paar Sekunden als Nein."
why-go-on:
  en: "The table waits a few seconds for you too, so that nobody can tell what you hold."
  de: "Der Tisch wartet auch auf dich ein paar Sekunden, damit niemand merkt, was du hast."

undo-asked:
  en: "{who} would like to take back their last move, and all that followed. Do you agree?"
  de: "{who} möchte den eigenen letzten Zug zurücknehmen, samt allem danach. Einverstanden?"
allow-undo: {en: "Agree", de: "Einverstanden"}
refuse-undo: {en: "No", de: "Nein"}
undo-waits:
  en: "The move is taken back if {who} {who:agrees|agree} too."
  de: "Der Zug wird zurückgenommen, wenn auch {who} {who:zustimmt|zustimmst|zustimmen|zustimmt}."
undo-refused:
  en: "Not everybody agrees, so the move stands."
  de: "Nicht alle sind einverstanden, also bleibt der Zug."

watch-asked:
  en: "{name} is watching, and would like to see your cards. Do you allow that?"
  de: "{name} schaut zu und möchte deine Karten sehen. Erlaubst du das?"
show-cards: {en: "Show my cards", de: "Karten zeigen"}
hide-cards: {en: "No", de: "Nein"}
public-only: {en: "You see what lies on the table.", de: "Du siehst, was auf dem Tisch liegt."}
look-at: {en: "Ask to see {name}’s cards", de: "Bei {name} in die Karten schauen"}
look-waits: {en: "{name} is being asked.", de: "{name} wird gefragt."}
looking: {en: "You see {name}’s cards.", de: "Du siehst die Karten von {name}."}

not-ready: {en: "Waiting for {who}.", de: "Wir warten noch auf {who:acc}."}
own-review: {en: "My review", de: "Nachbesprechen"}
results: {en: "To the results", de: "Zu den Ergebnissen"}
results-so-far: {en: "How did the other tables do?", de: "Wie lief es an den anderen Tischen?"}
walk: {en: "Go through it together", de: "Gemeinsam durchgehen"}
together: {en: "Everybody sees this move", de: "Alle sehen diesen Zug"}
as-dealt: {en: "The cards as they were dealt.", de: "So wurden die Karten gegeben."}
walk-earlier: {en: "« Trick", de: "« Stich"}
walk-back: {en: "‹ Move", de: "‹ Zug"}
walk-forward: {en: "Move ›", de: "Zug ›"}
walk-later: {en: "Trick »", de: "Stich »"}
leave-walk: {en: "Back to the bill", de: "Zurück zur Abrechnung"}

unknown:
  en: "There is no such table. The code may be mistyped, or the table has been closed."
  de: "Diesen Tisch gibt es nicht. Vielleicht hast du dich vertippt, oder der Tisch wurde geschlossen."
closed:
  en: "This table has been closed. The deals that you finished are among your games."
  de: "Dieser Tisch wurde geschlossen. Deine fertigen Spiele bleiben dir erhalten."
misshapen:
  en: "A table’s code has {length} letters and digits."
  de: "Der Code eines Tisches hat {length} Buchstaben und Ziffern."
closed-round:
  en: "This table belongs to a class’s round. Only those whom the teacher has seated can come in."
  de: "Dieser Tisch gehört zur Runde einer Klasse. Herein darf nur, wer dafür eingeteilt ist."
full:
  en: "All {seats} seats are taken, but you can watch."
  de: "Alle {seats} Plätze sind besetzt, aber du kannst zuschauen."
seat-taken:
  en: "Somebody else has just taken that seat."
  de: "Diesen Platz hat gerade jemand anderes genommen."
too-many-watchers:
  en: "A table has room for {most} watchers, and they are all here."
  de: "An einem Tisch können {most} Leute zuschauen, und so viele sind schon da."
too-many-own:
  en: "You have {most} open tables, which is the limit. Close one of them first."
  de: "Du hast {most} offene Tische, mehr geht nicht. Schließ zuerst einen davon."
too-many:
  en: "This server has {most:grouped} open tables, which is its limit. Try again later."
  de: "Auf diesem Server sind {most:grouped} Tische offen, mehr geht nicht. Versuch es später noch einmal."
name-empty: {en: "Type a name first.", de: "Gib zuerst einen Namen ein."}
name-too-long:
  en: "A name at the table has at most {most} characters."
  de: "Ein Name am Tisch hat höchstens {most} Zeichen."
name-is-you:
  en: "That is how the app addresses each player. Choose another name."
  de: "So redet die App jeden Spieler an. Nimm einen anderen Namen."
name-taken:
  en: "Somebody at this table is called {name} already. Choose another name."
  de: "An diesem Tisch heißt schon jemand {name}. Nimm einen anderen Namen."

nobody: {en: "Nobody", de: "Niemand"}
ranks:
  en: "From low to high: {levels}. Above them come the Touts, in the same order."
  de: "Von unten nach oben: {levels}. Darüber stehen die Touts, in derselben Reihenfolge."

# Who plays?

wishes: {en: "What each would like to play", de: "Was jeder spielen möchte"}
who-prompt: {en: "Who gets to play?", de: "Wer bekommt das Spiel?"}
course: {en: "How the auction goes", de: "So läuft die Ansage"}
raise: {en: "{who} ▲", de: "{who} ▲"}
hint-tie:
  en: "At equal rank, whoever speaks earlier wins. Speaking starts left of the dealer and goes clockwise."
  de: "Bei gleichem Rang geht vor, wer weiter vorn sitzt. Die Ansage beginnt links vom Geber und geht im Uhrzeigersinn weiter."
only-one: {en: "Nobody else wants to play.", de: "Sonst will niemand spielen."}
plays: {en: "So {who} {who:plays|play} {wish:a}.", de: "Also {who:spielt|spielst} {who} {wish:a,acc}."}
outranked:
  en: "{who} {who:has|have} only {lower:a}, and {game:a} ranks higher."
  de: "{who} {who:hat|hast} nur {lower:a,acc}, und {game:a} steht höher."
tie:
  en: "{who} {who:wants|want} {game:a} too, but {who:speaks|speak} later. At equal rank the earlier seat wins."
  de: "{who} {who:will|willst} auch {game:a,acc}, {who:ist|bist} aber später dran. Bei gleichem Rang geht vor, wer weiter vorn sitzt."
tie-of-suits:
  en: "{who} {who:wants|want} {game:a} too, but {who:speaks|speak} later. The suit never matters: the earlier seat wins."
  de: "{who} {who:will|willst} auch {game:a,acc}, {who:ist|bist} aber später dran. Die Farbe spielt keine Rolle: Wer weiter vorn sitzt, geht vor."
passes: {en: "{who} {who:passes|pass}, and a pass is final.", de: "{who} {who:sagt|sagst} „weiter“, und das ist endgültig."}
somebody: {en: "As soon as one player wants to play, there is a game.", de: "Sobald auch nur einer spielen will, wird gespielt."}
all-pass-throw-in:
  en: "Everyone passes. The cards are thrown in, and the next player deals."
  de: "Alle passen. Es wird zusammengeworfen, und der Nächste gibt."
all-pass-pot:
  en: "Everyone passes and pays into the pot. Then the next player deals."
  de: "Alle passen und zahlen in den Stock. Dann gibt der Nächste."
all-pass-muss:
  en: "Everyone passes, so at this table whoever holds {EO} must play."
  de: "Alle passen, also muss an diesem Tisch spielen, wer {EO:acc} hat."
all-pass-bock:
  en: "Everyone passes, and nobody pays. The next player deals, and four games will count double."
  de: "Alle passen, und niemand zahlt. Der Nächste gibt, und vier Spiele werden doppelt zählen."
all-pass-ramsch:
  en: "Everyone passes, so there is no declarer: this table now plays a Ramsch."
  de: "Alle passen, also gibt es keinen Spielmacher: An diesem Tisch wird jetzt Ramsch gespielt."

# The lowest game

line: {en: "{who} {who:says|say} “{word}”", de: "{who} {who:sagt|sagst} „{word}“"}
after-bidding: {en: "Then {told}. {question}", de: "Dann wird geboten. {told}. {question}"}
prompt-volunteer:
  en: "Suppose you say “I want to play”. What is the lowest game that you promise?"
  de: "Angenommen, du sagst „Ich möchte spielen“. Welches Spiel versprichst du damit mindestens?"
prompt-name: {en: "You want to outbid {rival}. What is the lowest game that you may name?", de: "Du willst {rival:acc} überbieten. Welches Spiel musst du mindestens nennen?"}
prompt-hold:
  en: "Suppose you answer “I play myself”. What is the lowest game that you may then play?"
  de: "Angenommen, du antwortest „Ich spiele selbst“. Was musst du dann mindestens spielen?"
prompt-announce: {en: "The game is yours. What is the lowest that you may announce?", de: "Du hast das Spiel. Was musst du mindestens ansagen?"}
least-first: {en: "You would be the first who wants to play, so {least:a} is enough.", de: "Vor dir will niemand spielen, also reicht {least:a}."}
least-volunteer:
  en: "{earlier:One player wants|Several players want} to play already, and each newcomer promises one rank more. For you that is {least:a}."
  de: "{earlier:Einer will|Mehrere wollen} schon spielen, und jeder weitere verspricht einen Rang mehr. Bei dir ist das {least:a}."
least-name:
  en: "{rival} speaks before you and is bound to {held:a}. You must go higher: {least:a} at least."
  de: "{rival} sitzt vor dir und steht bei {held:a,dat}. Du musst darüber: mindestens {least:a}."
least-hold:
  en: "{rival} has named {least:a}. You speak earlier, so the same rank is enough for you."
  de: "{rival} hat {least:a,acc} genannt. Du sitzt weiter vorn, also reicht dir derselbe Rang."
least-announce:
  en: "You are bound to {least:a} at least, and may always go higher."
  de: "Gebunden bist du an mindestens {least:a,acc}, höher darfst du immer gehen."
at-the-top: {en: "{rival} is at {held:a}, and no game is higher.", de: "{rival} steht bei {held:a,dat}, und höher geht es nicht."}
hint-volunteer:
  en: "The first who wants to play promises the lowest game, the second the next one up, and so on."
  de: "Wer sich als Erster meldet, verspricht das niedrigste Spiel, der Zweite das nächsthöhere, und so weiter."
hint-name:
  en: "The later player must go above what the earlier one is bound to. He may give up only once that reaches his own promise."
  de: "Der Spätere muss überbieten, woran der Frühere gebunden ist. Aufgeben darf er erst, wenn sein eigenes Versprechen damit erreicht ist."
hint-hold: {en: "The earlier player only has to match what was named.", de: "Wer weiter vorn sitzt, muss nur gleichziehen."}
hint-announce:
  en: "The winner must play at least what he has promised, named or held."
  de: "Wer das Spiel bekommt, muss mindestens spielen, was er versprochen, genannt oder gehalten hat."
too-low: {en: "{given:a} is too low. {rule}", de: "{given:a} ist zu niedrig. {rule}"}
too-high: {en: "{given:a} would be allowed, but something lower will do. {rule}", de: "{given:a} wäre erlaubt, aber es geht auch niedriger. {rule}"}

# May you say it?

may-name: {en: "It is your turn against {rival}. May you say “{word}”?", de: "Du bist gegen {rival:acc} am Wort. Darfst du „{word}“ sagen?"}
may-announce: {en: "The game is yours. May you say “{word}”?", de: "Du hast das Spiel. Darfst du „{word}“ sagen?"}
may-pass:
  en: "You promised {promise:a}, and {rival} is now bound to {held:a}. That reaches your promise, so you may give up."
  de: "Versprochen hast du {promise:a,acc}, und {rival} steht jetzt bei {held:a,dat}. Damit ist dein Versprechen erreicht, und du darfst aufgeben."
no-minimum: {en: "A single game needs no particular cards.", de: "Für ein Alleinspiel braucht es keine bestimmten Karten."}
not-to-name:
  en: "Only the earlier player may hold with “I play myself”. You speak after {rival}."
  de: "Mit „Ich spiele selbst“ halten darf nur, wer weiter vorn sitzt. Du kommst nach {rival:dat}."
not-to-announce:
  en: "“I want to play” binds you. Nobody has outbid you, so you must announce a game."
  de: "„Ich möchte spielen“ gilt. Niemand hat dich überboten, also musst du ein Spiel ansagen."

# For the author

no-auction: {en: "This table has no auction.", de: "An diesem Tisch gibt es keine Ansage."}
wish-count: {en: "Give a game or “pass” for each of the {count} seats.", de: "Gib für jeden der {count} Plätze ein Spiel oder „pass“ an."}
never-bid: {en: "{game:a} is never bid.", de: "{game:a} wird nie geboten."}
nobody-to-speak: {en: "Everyone has passed, so nobody is to speak.", de: "Alle haben gepasst, also ist niemand am Wort."}
hand-is-a-sie: {en: "This hand is a Sie, which is shown before the auction.", de: "Dieses Blatt ist ein Sie und wird vor der Ansage gezeigt."}
unknown-word: {en: "“{word}” is no word of the auction. {known}", de: "„{word}“ ist kein Wort der Ansage. {known}"}
too-long: {en: "The auction is over before word {number}.", de: "Die Ansage ist vor dem {number}. Wort zu Ende."}
refused-word: {en: "Word {number}: {why}", de: "{number}. Wort: {why}"}
nothing-higher: {en: "After these words there is no higher game to name.", de: "Nach diesen Worten lässt sich kein höheres Spiel nennen."}
only-two-answers:
  en: "Here both answers are always allowed. Go on to where a game is named or announced."
  de: "Hier sind immer beide Antworten erlaubt. Geh weiter bis dorthin, wo ein Spiel genannt oder angesagt wird."
no-word-to-name:
  en: "“{word}” does not fit here. Give “pass”, “hold” or a rank such as “wenz”."
  de: "„{word}“ passt hier nicht. Gib „pass“, „hold“ oder einen Rang wie „wenz“ an."
no-word-to-announce:
  en: "“{word}” does not fit here. Give “pass” or a contract such as “solo-H”."
  de: "„{word}“ passt hier nicht. Gib „pass“ oder ein Spiel wie „solo-H“ an."

# One entry for each `Rule`, addressed to the player who tried the move.

deal-is-over:
  en: "This deal is over. There is nothing left to play."
  de: "Dieses Spiel ist zu Ende. Es gibt nichts mehr zu spielen."
not-now:
  en: "You cannot do that just now."
  de: "Das geht im Moment nicht."

# The auction

game-not-played:
  en: "You cannot play {game:a} at this table."
  de: "{game:a,acc} kannst du an diesem Tisch nicht spielen."
bid-too-low:
  en: "{bid:a} is not enough: the earlier player is already at {level:a}, and a bid must go higher. {instead}"
  de: "{bid:a} reicht nicht: Dein Mitbieter steht schon bei {level:a,dat}, und ein Gebot muss darüber liegen. {instead}"
must-bid:
  en: "You cannot pass now: “I want to play” binds you. Name at least {level:a}."
  de: "Jetzt kannst du nicht mehr passen: „Ich möchte spielen“ gilt. Nenne mindestens {level:a,acc}."
game-too-low:
  en: "{game:a} ranks too low. The auction binds you to at least {level:a}."
  de: "{game:a} ist zu niedrig. Nach deiner Ansage musst du mindestens {level:a,acc} spielen."
sie-needs-the-cards:
  en: "A Sie is never bid: it is dealt. You would have to hold {cards}."
  de: "Einen Sie sagt man nicht an, man bekommt ihn. Du müsstest {cards:acc} haben."

# Calling and burying

game-must-be-offered:
  en: "{game:a} is not bid or announced. A player with exactly one trump offers it before the auction."
  de: "{game:a} wird nicht gemeldet oder angesagt. Wer genau einen Trumpf hat, bietet sie vor dem Melden an."
offer-needs-one-trump:
  en: "To offer a Hochzeit, you lay down your one and only trump. {why}."
  de: "Für eine Hochzeit bietest du deinen einzigen Trumpf an. {why}."
offer-trump-count:
  en: "You have {count} trumps"
  de: "Du hast {count} Trümpfe"
offer-no-trump:
  en: "{card} is not a trump"
  de: "{card} ist kein Trumpf"
take-needs-a-side-card:
  en: "You hold only trumps, so you have no card that you may give back. You must pass."
  de: "Du hast nur Trümpfe und damit keine Karte, die du zurückgeben darfst. Du musst passen."
give-back-no-trump:
  en: "{card} is a trump. Give back a card that is not a trump."
  de: "{card} ist Trumpf. Gib eine Karte zurück, die kein Trumpf ist."
called-card-is-trump:
  en: "You cannot call {called}: it is a trump, and a trump is never called. {instead}"
  de: "{called:acc} kannst du nicht rufen, denn {called:pron} ist Trumpf, und Trumpf wird nicht gerufen. {instead}"
called-card-is-own:
  en: "You cannot call {called}: you have it yourself, and the called card must find you a partner. {instead}"
  de: "{called:acc} kannst du nicht rufen: Du hast {called:pron,acc} selbst, und der Ruf soll dir einen Partner bringen. {instead}"
call-needs-the-suit:
  en: "To call {called} you need a card of its suit, and trumps do not count. You have no {suit}. {instead}"
  de: "Um {called:acc} zu rufen, brauchst du eine Karte dieser Farbe; Trümpfe zählen nicht. Du hast kein {suit}. {instead}"
call-must-be-ace:
  en: "You cannot call {called}: the call is for {ace:a}. {exception} {instead}"
  de: "{called:acc} kannst du nicht rufen: Gerufen wird {ace:a}. {exception} {instead}"
call-must-be-highest:
  en: "You must call the highest card of the suit that you lack. In {suit} that is {due}."
  de: "Du musst in der Farbe die höchste Karte rufen, die dir fehlt. In {suit} ist das {due}."
call-is-fixed:
  en: "You have no choice here: the partner’s card is {7D} or, if you have that, the next trump up that you lack. Call {due}."
  de: "Hier hast du keine Wahl: Gerufen wird {7D} oder, wenn du sie selbst hast, der nächsthöhere Trumpf, der dir fehlt. Ruf {due:acc}."
muss-call-too-low:
  en: "You cannot call {called}. In a Muss, a ten is called only with all three side {ace:pl}, and a king only with their tens too. {instead}"
  de: "{called:acc} kannst du nicht rufen. Eine Zehn darf im Muss-Spiel nur rufen, wer alle drei rufbaren {ace:pl} hat, und einen König nur, wer auch deren Zehner hat. {instead}"
must-call:
  en: "At this table you may not go alone while you can call a partner. Call {cards:or}."
  de: "An diesem Tisch darfst du nicht allein spielen, solange du einen Partner rufen kannst. Ruf {cards:or,acc}."
must-go-under:
  en: "You have no {suit}, since trumps do not count. So you can call {called} only “under”: you lay one card face down, and it stands in for that suit."
  de: "Du hast kein {suit}, denn Trümpfe zählen nicht. {called:acc} kannst du deshalb nur verdeckt rufen: Du legst eine Karte verdeckt ab, und sie vertritt diese Farbe."
under-not-needed:
  en: "You cannot go under with this call. That is only for a Sheepshead picker who calls {ace:a} and has no ordinary call."
  de: "Bei diesem Ruf legst du keine Karte verdeckt ab. Das gibt es nur im Sheepshead, wenn der Picker {ace:a,acc} ruft und keinen normalen Ruf hat."
under-only-aces:
  en: "At this table you may go under only if all your fail cards are {ace:pl}. You have no {ace} to call, so go alone."
  de: "An diesem Tisch darfst du nur verdeckt rufen, wenn alle deine Fehlkarten {ace:pl} sind. Du kannst niemanden rufen, also spiel allein."
must-pick:
  en: "You cannot pass: all the others have, and at this table the last player must then pick."
  de: "Du kannst nicht passen: Alle anderen haben es schon getan, und an diesem Tisch muss dann der Letzte aufnehmen."
blitz-needs-the-queens:
  en: "A blitz shows {queens}. Both must be among the cards that the picker was dealt; the blind does not count."
  de: "Beim Blitz zeigt der Picker {queens:acc}. Beide muss er vom Geben an haben; der Blinde zählt nicht."
bury-two:
  en: "You must bury exactly {count} different cards."
  de: "Du musst genau {count} verschiedene Karten drücken."
bury-keeps-hold-card:
  en: "You called {called}, so you must keep one card of its suit: the hold card. Keep {cards:or}."
  de: "Du hast {called:acc} gerufen und brauchst deshalb eine Karte dieser Farbe: die Haltekarte. Behalte {cards:or,acc}."
bury-keeps-ace:
  en: "You called {called}, so you must keep {ace}. Bury another card."
  de: "Du hast {called:acc} gerufen und musst deshalb {ace:acc} behalten. Drück eine andere Karte."

# Playing a card

not-in-hand:
  en: "You do not hold {card}."
  de: "{card:acc} hast du nicht auf der Hand."
follow-suit:
  en: "You must follow suit, and the suit led is {led}. Play {followers:or}."
  de: "{led} ist angespielt, und du musst Farbe zugeben. Spiel {followers:or,acc}."
follow-trump:
  en: "Trump was led, so you must play a trump, and {card} is not one. Play {followers:or}."
  de: "Trumpf ist angespielt, also musst du Trumpf zugeben, und {card} ist keiner. Spiel {followers:or,acc}."
trump-is-not-its-suit:
  en: "{card} is a trump, so it does not count as {led}. You must follow suit: play {followers:or}."
  de: "{card} ist Trumpf und zählt nicht als {led}. Du musst Farbe zugeben: Spiel {followers:or,acc}."
called-card-must-fall:
  en: "This is the first {suit:adj} lead, and you hold {called:role}. {instead}"
  de: "{suit} ist zum ersten Mal angespielt. {called:role} wird gesucht, und du hast {called:pron,acc}. {instead}"
  american:
    en: "This is the first {suit:adj} lead, and you hold the called card. {instead}"
    de: "{suit} ist zum ersten Mal angespielt, und du hast die gerufene Karte. {instead}"
called-card-not-discarded:
  en: "You may not throw {called} on another suit: it is called, and waits for the first {suit:adj} lead or the last trick. Play another card."
  de: "{called:acc} darfst du nicht abwerfen. {called:pron} ist gerufen und wartet, bis {suit} angespielt wird oder der letzte Stich kommt. Spiel eine andere Karte."
  american:
    en: "You may not play {called} on another suit: it is called, and waits for the first {suit:adj} lead or the last trick. Play another card."
    de: "{called:acc} darfst du auf keine andere Farbe spielen. {called:pron} ist gerufen und wartet, bis {suit} angespielt wird oder der letzte Stich kommt. Spiel eine andere Karte."
called-card-leads:
  en: "You hold {called:role}, so you may not lead {card}: with the short deck there is no running away. Lead {called}, or another suit."
  de: "Du hast {called:role,acc} und darfst {card:acc} nicht ausspielen: Mit dem kurzen Blatt gibt es kein Davonlaufen. Spiel {called:acc} oder eine andere Farbe aus."
  american:
    en: "You hold the called card, so you may lead {suit} only with that card. Lead {called}, or another suit."
    de: "Du hast die gerufene Karte und darfst {suit} nur mit ihr anspielen. Spiel {called:acc} oder eine andere Farbe aus."
running-away-needs-four:
  en: "Leading {card} while you keep {called:role} is running away. That takes four cards of the suit, and you have {count}. Lead {called}, or another suit."
  de: "{card:acc} ausspielen und {called:role,acc} behalten heißt Davonlaufen. Dafür brauchst du vier Karten der Farbe, du hast nur {count}. Spiel {called:acc} oder eine andere Farbe aus."
kept-ace-must-fall:
  en: "You called {called}, so on the first {suit:adj} lead you must play {ace}, even when that lead is yours."
  de: "Du hast {called:acc} gerufen. Wird {suit} zum ersten Mal angespielt, auch von dir selbst, musst du {ace:acc} spielen."
kept-ace-not-discarded:
  en: "You called {called}, so you must keep {ace} for the first {suit:adj} lead or the last trick. Play another card."
  de: "Du hast {called:acc} gerufen und musst {ace:acc} behalten, bis {suit} angespielt wird oder der letzte Stich kommt. Spiel eine andere Karte."
hold-card-not-discarded:
  en: "{card} is your hold card, your last of the called suit. You must keep it for the first {suit:adj} lead or the last trick. Play another card."
  de: "{card} ist deine Haltekarte, die letzte der gerufenen Farbe. Du musst {card:pron,acc} behalten, bis {suit} angespielt wird oder der letzte Stich kommt. Spiel eine andere Karte."
under-must-fall:
  en: "This is the first {suit:adj} lead, and your under card stands in for that suit. Play it: {under}."
  de: "{suit} ist zum ersten Mal angespielt, und deine verdeckte Karte vertritt diese Farbe. Spiel sie: {under:acc}."
under-not-discarded:
  en: "{under} is your under card and counts only as {suit}. It waits for the first {suit:adj} lead or the last trick. Play another card."
  de: "{under} ist deine verdeckte Karte und zählt nur als {suit}. Diese Karte wartet, bis {suit} angespielt wird oder der letzte Stich kommt. Spiel eine andere Karte."

# Parts of the entries above: `instead` and `exception`

bid-at-least:
  en: "Name at least {level:a}."
  de: "Nenne mindestens {level:a,acc}."
only-pass:
  en: "No bid is higher, so you can only pass."
  de: "Höher geht es nicht, also kannst du nur passen."
call-another:
  en: "Call another card."
  de: "Ruf eine andere Karte."
call-one-of:
  en: "You can call {cards:or}."
  de: "Rufen kannst du {cards:or,acc}."
call-nobody:
  en: "With this hand you can call no {ace} at all: you are “gesperrt”, and can only play on your own."
  de: "Mit diesem Blatt kannst du gar nicht rufen: Du bist gesperrt und kannst nur allein spielen."
  american:
    en: "With these cards you can call nobody, so go alone."
    de: "Mit diesen Karten kannst du niemanden rufen, also spiel allein."
lower-called-ace:
  en: "Only a picker with all three fail {ace:pl} calls a ten."
  de: "Nur wer alle drei {ace:pl} der Fehlfarben hat, ruft eine Zehn."
lower-highest-missing:
  en: "A lower card is called only when no {ace} can be."
  de: "Eine niedrigere Karte rufst du nur, wenn sich k{ace:a} rufen lässt."
play-called:
  en: "You must play it now: {called}."
  de: "Du musst jetzt {called:acc} zugeben."
too-short-to-withhold:
  en: "At this table you may keep it back with four cards of the suit, but you have {count}. Play {called}."
  de: "Zurückhalten darfst du {called:pron,acc} an diesem Tisch erst mit vier Karten der Farbe, du hast nur {count}. Spiel {called:acc}."

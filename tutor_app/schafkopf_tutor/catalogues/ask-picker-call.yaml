with-blind: {en: "Your cards, with the blind", de: "Deine Karten samt Blindem"}
only-aces: {en: "Under only if all fail cards are {ace:pl}", de: "Verdeckt nur mit lauter {ace:pl,dat}"}
offer: {en: "Call from these", de: "Zur Wahl"}
prompt: {en: "Choose every card that you may call.", de: "Wähl alle Karten, die du rufen darfst."}
prompt-fixed: {en: "Which card makes its holder your partner?", de: "Welche Karte bestimmt deinen Partner?"}
none: {en: "None: I am alone", de: "Keine: Ich bin allein"}
may-prompt: {en: "May you call {card} in the usual way?", de: "Darfst du {card:acc} ganz normal rufen?"}
may-prompt-under: {en: "May you call {card} under?", de: "Darfst du {card:acc} verdeckt rufen?"}
may-prompt-alone: {en: "May you go alone?", de: "Darfst du allein spielen?"}

# Allowed

may-ace:
  en: "You may call {card}: you lack it, and you hold {cards}."
  de: "{card:acc} darfst du rufen, denn {card:pron} fehlt dir, und du hast {cards:acc}."
may-under:
  en: "You hold no fail suit without its {ace}, so you may call {card} under."
  de: "Du hast keine Fehlfarbe, in der dir {ace:the} fehlt, also darfst du {card:acc} verdeckt rufen."
under:
  en: "You hold no fail suit without its {ace}. So you may call {cards:or} under, with one card face down."
  de: "Du hast keine Fehlfarbe, in der dir {ace:the} fehlt. Also darfst du {cards:or,acc} verdeckt rufen und legst dafür eine Karte verdeckt ab."
may-called-ace:
  en: "You hold all three fail {ace:pl}, so you may call {card}."
  de: "Du hast alle drei {ace:pl} der Fehlfarben, also darfst du {card:acc} rufen."
tens:
  en: "You hold all three fail {ace:pl}, so you call a fail ten that you lack: {cards:or}."
  de: "Du hast alle drei {ace:pl} der Fehlfarben, also rufst du eine Zehn, die dir fehlt: {cards:or,acc}."
no-ace: {en: "No {ace} can be called.", de: "Es lässt sich k{ace:a} rufen."}
may-highest-missing:
  en: "In {suit} you hold {cards}, and the highest card that you lack is {card}."
  de: "In {suit} hast du {cards:acc}, und die höchste Karte, die dir fehlt, ist {card}."
may-low-trump:
  en: "Counting up from {7D}, the first trump that you lack is {card}. Its holder is your partner."
  de: "Von {7D:dat} an aufwärts ist {card} der erste Trumpf, der dir fehlt. Wer {card:pron,acc} hat, ist dein Partner."
may-go-alone: {en: "In Sheepshead the picker may always go alone.", de: "Im Sheepshead darf der Picker immer allein spielen."}
is-alone: {en: "These cards can call nobody, so you are alone.", de: "Mit diesen Karten kannst du niemanden rufen, also spielst du allein."}

# Refused, by the engine's rule

called-card-is-trump:
  en: "{card} is a trump, and the call is for a fail card."
  de: "{card} ist Trumpf, und gerufen wird eine Fehlkarte."
called-card-is-own:
  en: "You hold {card} yourself, so it would find you no partner."
  de: "{card:acc} hast du selbst. Damit fändest du keinen Partner."
called-card-is-buried:
  en: "{card} is in your own bury, so nobody holds it. The call goes by all your cards, the buried ones too."
  de: "{card:acc} hast du selbst gedrückt, also hat {card:pron,acc} niemand. Für den Ruf zählen alle deine Karten, auch die gedrückten."
call-needs-the-suit:
  en: "With this hand you cannot call {card}: you hold no fail card in {suit}."
  de: "Mit diesem Blatt kannst du {card:acc} nicht rufen: Du hast keine Fehlkarte in {suit}."
call-must-be-ace-called-ace:
  en: "Only a picker with all three fail {ace:pl} calls a ten such as {card}."
  de: "Eine Zehn wie {card:acc} ruft nur, wer alle drei {ace:pl} der Fehlfarben hat."
call-must-be-ace-highest-missing:
  en: "You can call {ace:a}, so you may not call {card}."
  de: "Du kannst {ace:a,acc} rufen, also darfst du {card:acc} nicht rufen."
call-must-be-highest:
  en: "{card} is not the highest {suit:adj} card that you lack."
  de: "{card} ist nicht die höchste {suit}-Karte, die dir fehlt."
call-is-fixed:
  en: "It is not {card}. Start at {7D} and stop at the first trump that you lack."
  de: "{card} ist es nicht. Fang bei {7D:dat} an und hör beim ersten Trumpf auf, der dir fehlt."
must-call:
  en: "At this table nobody goes alone by choice, and you can call a partner."
  de: "An diesem Tisch spielt niemand freiwillig allein, und du kannst einen Partner rufen."
must-go-under:
  en: "You hold no fail card in {suit}, so you can call {card} only under."
  de: "Du hast keine Fehlkarte in {suit}, also kannst du {card:acc} nur verdeckt rufen."
under-not-needed:
  en: "You cannot call {card} under. That is only for a Sheepshead picker who has no ordinary {ace} to call."
  de: "{card:acc} kannst du nicht verdeckt rufen. Das darf nur ein Picker im Sheepshead, der k{ace:a,acc} normal rufen kann."
under-only-aces:
  en: "{card} could only be called under, and at this table that needs all your fail cards to be {ace:pl}."
  de: "{card} ließe sich nur verdeckt rufen, und dafür müssen an diesem Tisch alle deine Fehlkarten {ace:pl} sein."
more:
  en: "Yes, you may call {cards:or}. But that is not all."
  de: "Ja, {cards:acc} darfst du rufen. Das ist aber noch nicht alles."
some: {en: "There is a card that you may call.", de: "Es gibt eine Karte, die du rufen darfst."}

# Hints

hint-called-ace:
  en: "First look for a fail suit that you hold without its {ace}. Only if there is none may you go under, or call a ten."
  de: "Such zuerst eine Fehlfarbe, die du hast, in der dir aber {ace:the} fehlt. Nur wenn es keine gibt, rufst du verdeckt oder eine Zehn."
hint-highest-missing:
  en: "First look for a fail suit that you hold without its {ace}. If there is none, call the highest missing card of a fail suit that you hold."
  de: "Such zuerst eine Fehlfarbe, die du hast, in der dir aber {ace:the} fehlt. Gibt es keine, rufst du in einer deiner Fehlfarben die höchste fehlende Karte."
hint-low-trump:
  en: "It is {7D}, unless you have that yourself. Then it is the next trump up that you lack."
  de: "Es ist {7D}, außer du hast sie selbst. Dann ist es der nächsthöhere Trumpf, der dir fehlt."
hint-line: {en: "Upwards, the trumps run: {cards:bare}.", de: "Aufwärts geht es so: {cards:bare}."}
hint-fail: {en: "Your fail {cards:card is|cards are} {cards}.", de: "Deine {cards:Fehlkarte ist|Fehlkarten sind} {cards}."}
hint-no-fail: {en: "You hold nothing but trumps.", de: "Du hast lauter Trümpfe."}

prompt: {en: "Of the four {ace:pl}, pick all that you may call.", de: "Wähl von den vier {ace:pl,dat} alle, die du rufen darfst."}
sows: {en: "The four {ace:pl}", de: "Die vier {ace:pl}"}
none: {en: "None", de: "Keine"}
may-call:
  en: "You may call {sow}: you lack it, and you hold {cards}."
  de: "{sow:acc} darfst du rufen. {sow:pron} fehlt dir, und du hast {cards:acc}."
called-card-is-own: {en: "You cannot call {sow}: you hold it yourself.", de: "{sow:acc} kannst du nicht rufen: Du hast {sow:pron,acc} selbst."}
called-card-is-trump: {en: "You cannot call {sow}: it is a trump.", de: "{sow:acc} kannst du nicht rufen. {sow:pron} ist Trumpf."}
call-needs-the-suit: {en: "You cannot call {sow}: you have no {suit:adj} card.", de: "{sow:acc} kannst du nicht rufen: Du hast kein {suit}."}
only-trumps-of-suit:
  en: "You cannot call {sow}: you have no {suit:adj} card, for {cards} {cards:is a trump|are trumps}."
  de: "{sow:acc} kannst du nicht rufen: Du hast kein {suit}, denn {cards} {cards:ist|sind} Trumpf."
gesperrt:
  en: "So you are “gesperrt”, locked out: with this hand you can only play alone, or pass."
  de: "Du bist also gesperrt: Mit diesem Blatt kannst du nur allein spielen oder passen."
hint-rule:
  en: "Take {eichel}, {gras} and {schellen} in turn. Do you lack the {ace}? Do you hold a card of the suit that is no trump?"
  de: "Geh {eichel}, {gras} und {schellen} durch. Fehlt dir {ace:the}? Hast du eine Karte der Farbe, die kein Trumpf ist?"
hint-plain: {en: "Cover your trumps. What is left: {cards}.", de: "Deck deine Trümpfe ab. Übrig {cards:bleibt|bleiben} {cards}."}
hint-only-trumps: {en: "Cover your trumps. Is anything left?", de: "Deck deine Trümpfe ab. Bleibt etwas übrig?"}
more: {en: "Yes, you may call {cards:or}. But that is not all.", de: "Ja, {cards:acc} darfst du rufen. Das ist aber noch nicht alles."}
not-gesperrt: {en: "You can call with this hand. Look at {card}.", de: "Mit diesem Blatt kannst du rufen. Schau dir {card:acc} an."}

prompt: {en: "Who is {declarer:poss} partner?", de: "Wer spielt mit {declarer:dat} zusammen?"}
prompt-mine: {en: "Who is your partner?", de: "Wer ist dein Partner?"}
unknown: {en: "No way to know yet", de: "Noch nicht sicher"}
nobody: {en: "Nobody", de: "Niemand"}
own-jack:
  en: "{declarer} had {called}, and so {declarer:plays|play} alone against all the others."
  de: "{declarer} {declarer:hatte|hattest} {called:acc} selbst und {declarer:spielt|spielst} deshalb allein gegen alle."
nobody-else:
  en: "After the cards played so far, only {declarer} can have had {called}, and so plays alone."
  de: "Nach den bisher gespielten Karten kann nur {declarer} {called:acc} haben und spielt deshalb allein."
or-own:
  en: "Or {declarer} has {called:pron}, perhaps buried, and is alone."
  de: "Oder {declarer} hat {called:pron,acc} selbst, vielleicht gedrückt, und spielt allein."
not-alone:
  en: "The picker is alone only if he had {called} himself. Does anything show that?"
  de: "Allein ist der Picker nur, wenn er {called:acc} selbst hatte. Gibt es dafür einen Beweis?"
hint-jack:
  en: "{called} never has to come out early. The picker may even have it himself, in his hand or buried."
  de: "{called} muss sich nicht früh zeigen. Der Picker kann {called:pron,acc} sogar selbst haben, auf der Hand oder gedrückt."
still-open:
  en: "{called} has not been seen yet. {who:or} could hold it."
  de: "{called} hat sich noch nicht gezeigt. {who:or} könnte {called:pron,acc} haben."
you-hold-it: {en: "You hold {called}, so you are the partner.", de: "Du hast {called:acc}, also bist du der Partner."}
played-it:
  en: "{who} played {called}, and so {who:is|are} the partner."
  de: "{who} {who:hat|hast} {called:acc} gespielt und {who:gehört|gehörst} damit zur Spielerpartei."
  american:
    en: "{who} played {called}, and so {who:is|are} the partner."
    de: "{who} {who:hat|hast} {called:acc} gespielt und {who:gehört|gehörst} damit zum Picker."
said-retour:
  en: "{who} said Retour, and only the declaring side may."
  de: "{who} hat Retour gesagt, und das darf nur die Spielerpartei."
  american:
    en: "{who} recracked, and only the picker or the partner may."
    de: "{who} hat Retour gesagt, und das dürfen nur der Picker und sein Partner."
ran-away:
  en: "{who} led {card}, and {called} did not fall. Anyone else would have had to play it, so {who} holds it and ran away."
  de: "{who} hat {card:acc} ausgespielt, und {called} ist nicht gefallen. Jeder andere hätte {called:pron,acc} zugeben müssen: {who} ist davongelaufen."
the-one-left: {en: "That leaves {who}.", de: "Übrig bleibt {who}."}
not-you: {en: "You do not hold {called}, so it is not you.", de: "Du hast {called:acc} nicht, also bist du es nicht."}
said-kontra:
  en: "{who} said Kontra, and only a defender may."
  de: "{who} hat Kontra gegeben, und das dürfen nur Gegenspieler."
  american:
    en: "{who} cracked, and only an opponent may."
    de: "{who} hat Kontra gegeben, und das dürfen nur Gegner."
did-not-play-it:
  en: "{who} played {card} on the first {suit:adj} lead. With {called}, that would not have been allowed."
  de: "{who} hat {card:acc} gespielt, als {suit} zum ersten Mal kam. Mit {called:dat} auf der Hand wäre das verboten gewesen."
cannot-hold-it:
  en: "After the cards played so far, {who} cannot hold {called}."
  de: "Nach den bisher gespielten Karten kann {who} {called:acc} nicht haben."
look-for-it:
  en: "It is not {who}. The partner is whoever was dealt {called}, and you can see that card."
  de: "{who} {who:ist|bist} es nicht. Partner ist, wer {called:acc} bekommen hat, und diese Karte kannst du sehen."
not-proved:
  en: "It could be {who}, but nothing proves it. Has {called} been seen?"
  de: "{who} könnte es sein, aber nichts beweist es. Hat sich {called} schon gezeigt?"
can-be-known:
  en: "You can know it already. Who can still have been dealt {called}?"
  de: "Du kannst es schon wissen. Wer kann {called:acc} überhaupt bekommen haben?"
hint-rule:
  en: "The partner is whoever was dealt {called}. Look at your hand and at every card played."
  de: "Partner ist, wer {called:acc} bekommen hat. Schau auf dein Blatt und auf alle gespielten Karten."
hint-not-led:
  en: "Nobody has led {suit} yet, so nobody has had to play {called}."
  de: "{suit} hat noch niemand angespielt, also musste auch niemand {called:acc} zugeben."
hint-led-withheld:
  en: "{who} led {suit}. Whoever followed with {called} in hand had to play it, unless he held four or more of the suit."
  de: "{who} {who:hat|hast} {suit} angespielt. Wer danach mit {called:dat} dran war, musste {called:pron,acc} zugeben, außer mit mindestens vier Karten der Farbe."
hint-led:
  en: "{who} led {suit}. Whoever followed with {called} in hand had to play it."
  de: "{who} {who:hat|hast} {suit} angespielt. Wer danach mit {called:dat} dran war, musste {called:pron,acc} zugeben."

prompt:
  en: "{end} The sheet lists the players clockwise. What happens next?"
  de: "{end} Auf der Liste stehen die Spieler im Uhrzeigersinn. Wie geht es weiter?"
over: {en: "The match is over", de: "Die Partie ist aus"}
deals-and-begins:
  en: "{dealer} {dealer:deals and begins|deal and begin}"
  de: "{dealer} {dealer:gibt und beginnt|gibst und beginnst}"
one-deals-one-begins:
  en: "{dealer} {dealer:deals|deal}, {first} {first:begins|begin}"
  de: "{dealer} {dealer:gibt|gibst}, {first} {first:beginnt|beginnst}"

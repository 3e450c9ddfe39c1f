# Who is probably the partner?

prompt:
  en: "Who is most likely the partner of {who}?"
  de: "Wer ist am ehesten der Partner von {who:dat}?"
prompt-mine: {en: "Who is most likely your partner?", de: "Wer ist am ehesten dein Partner?"}
hint-leads:
  en: "Look at who led what. The partner likes to lead trump; the opponents lead other suits."
  de: "Schau, wer was ausgespielt hat. Der Partner spielt gern Trumpf aus, die Gegner Farbe."
hint-smears:
  en: "Look at the tens and {ace:pl}. Who gave points to whom without having to?"
  de: "Schau auf Zehner und {ace:pl}. Wer hat wem freiwillig Augen gegeben?"
led-trump:
  en: "{who} led trump, as a partner would."
  de: "{who} hat Trumpf ausgespielt, wie es ein Partner tut."
led-side-suit:
  en: "{who} led a side suit, as a defender would."
  de: "{who} hat Farbe ausgespielt, wie es ein Gegenspieler tut."
  american:
    en: "{who} led a fail suit, as an opponent would."
    de: "{who} hat eine Fehlfarbe ausgespielt, wie es ein Gegner tut."
gave:
  en: "{who} put {card} on a trick that went to {declarer}."
  de: "{who} hat {card:acc} in einen Stich gegeben, der an {declarer:acc} ging."
no-sign:
  en: "{who} has not led to any trick, and another player looks more like the partner."
  de: "{who} hat noch nicht ausgespielt, und ein anderer Spieler sieht mehr nach Partner aus."
chance:
  en: "In about {win} of 100 such deals, {who} is the partner."
  de: "In etwa {win} von 100 solchen Spielen ist {who} der Partner."

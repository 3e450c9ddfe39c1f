# The bill of a game with real cards, of which only the outcome is known.

won:
  en: "{who} won."
  de: "{who} {who:hat|hast|haben|habt} gewonnen."
lost:
  en: "{who} lost."
  de: "{who} {who:hat|hast|haben|habt} verloren."
tied:
  en: "The leaster is tied, so nobody pays."
  de: "Der Leaster endet unentschieden, also zahlt niemand."
runners:
  en: "{count} runners"
  de: "{count} Laufende"
blitz:
  en: "Blitz"
  de: "Blitz"
jungfrau:
  en: "Jungfrau: a player took no trick"
  de: "Jungfrau: Jemand hat keinen Stich"
impossible:
  en: "By the rules of this table, a game cannot end like that."
  de: "Nach den Regeln dieses Tisches kann ein Spiel so nicht ausgehen."

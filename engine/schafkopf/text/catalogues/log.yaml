# What a NetSchafkopf log says and its record does not.

doubles:
  en: "The price includes {count} {count:double|doubles} before the game. The log does not say who doubled."
  de: "Es wurde {count}-mal gelegt; das zählt im Preis mit. Von wem, sagt das Protokoll nicht."
kontras:
  en: "The price includes {count} {count:call|calls} of Kontra or Retour. The log does not say whose, so the coach draws no conclusion from that."
  de: "Es gab {count}-mal Kontra oder Retour; das zählt im Preis mit. Von wem, sagt das Protokoll nicht; der Trainer zieht daraus also keine Schlüsse."
price:
  en: "At that table the game cost {stated}, but our bill comes to {ours}: that table counts by a rule that we do not have."
  de: "An jenem Tisch hat das Spiel {stated} gekostet, unsere Abrechnung ergibt aber {ours}: Dort wird nach einer Regel gezählt, die wir nicht haben."
other-loser:
  en: "At that table someone else paid for this Ramsch. In our bill, the player with the most points loses, but one who takes every trick wins."
  de: "An jenem Tisch hat jemand anderes diesen Ramsch bezahlt. In unserer Abrechnung verliert, wer die meisten Augen hat; wer aber alle Stiche macht, gewinnt."
pot:
  en: "At that table the pot went from {before} to {after} in this deal. Our bill leaves that out."
  de: "An jenem Tisch hat sich der Stock in diesem Spiel von {before} auf {after} geändert. Unsere Abrechnung lässt das weg."
ended-early:
  en: "The game was already lost after {count} {count:trick|tricks}, and the log stops there."
  de: "Das Spiel war nach {count} {count:Stich|Stichen} schon verloren, und dort hört das Protokoll auf."
skipped:
  en: "Line {line} was not understood, and is left out: “{text}”"
  de: "Zeile {line} wurde nicht verstanden und bleibt unbeachtet: „{text}“"

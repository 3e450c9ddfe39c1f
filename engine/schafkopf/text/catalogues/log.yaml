# What a NetSchafkopf log says and its record does not.

doubles:
  en: "The log counts {count} {count:double|doubles} before the game, but not by whom. Our bill leaves that out."
  de: "Laut Protokoll wurde {count}-mal gelegt, aber nicht, von wem. Unsere Abrechnung lässt das weg."
kontras:
  en: "The log counts {count} {count:call|calls} of Kontra or Retour, but not by whom. Our bill and the coach leave that out."
  de: "Laut Protokoll gab es {count}-mal Kontra oder Retour, aber nicht, von wem. Unsere Abrechnung und der Trainer lassen das weg."
price:
  en: "The log’s price is {stated}, ours is {ours}: that table has other prices or counts its extras differently."
  de: "Im Protokoll kostet das Spiel {stated}, bei uns {ours}: Jener Tisch hat andere Preise oder zählt die Zuschläge anders."
other-loser:
  en: "The log names another loser than our Ramsch rules do."
  de: "Das Protokoll nennt einen anderen Verlierer als unsere Ramsch-Regeln."
ended-early:
  en: "The game was already lost after {count} {count:trick|tricks}, and the log stops there."
  de: "Das Spiel war nach {count} {count:Stich|Stichen} schon verloren, und dort hört das Protokoll auf."
skipped:
  en: "Line {line} was not understood, and is left out: “{text}”"
  de: "Zeile {line} wurde nicht verstanden und bleibt unbeachtet: „{text}“"

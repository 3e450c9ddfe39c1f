# What a card was worth when everyone sees all cards and plays best.

points:
  en: "If everyone sees all cards and plays best, {played} brings your side {value} {value:point|points}, and {best} {top}."
  de: "Spielen alle perfekt und mit offenen Karten, holt deine Partei mit {played:dat} {value} {value:Auge|Augen}, mit {best:dat} {top}."
points-best:
  en: "If everyone sees all cards and plays best, {played} brings your side {value} {value:point|points}. No card brings more."
  de: "Spielen alle perfekt und mit offenen Karten, holt deine Partei mit {played:dat} {value} {value:Auge|Augen}. Mehr bringt keine Karte."
tricks:
  en: "If everyone sees all cards and plays best, {who} {who:takes|take} {value} {value:trick|tricks} after {played}, and {top} after {best}."
  de: "Spielen alle perfekt und mit offenen Karten, {who:macht|machst} {who} nach {played:dat} {value} {value:Stich|Stiche}, nach {best:dat} {top}."
tricks-best:
  en: "If everyone sees all cards and plays best, {who} {who:takes|take} {value} {value:trick|tricks} after {played}. No card does better."
  de: "Spielen alle perfekt und mit offenen Karten, {who:macht|machst} {who} nach {played:dat} {value} {value:Stich|Stiche}. Keine Karte ist besser."

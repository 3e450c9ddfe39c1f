# The items of a bill. Their amounts stand beside them.

game:
  en: "{game}"
  de: "{game}"
schneider:
  en: "Schneider: the losers have {limit} points or fewer"
  de: "Schneider: Die Verlierer haben höchstens {limit} Augen"
schwarz:
  en: "Schwarz: {lack}"
  de: "Schwarz: {lack}"
  american:
    en: "No-tricker: {lack}"
    de: "Schwarz: {lack}"
no-trick:
  en: "the losers took no trick"
  de: "Die Verlierer haben keinen Stich"
no-points:
  en: "the losers took no points"
  de: "Die Verlierer haben kein einziges Auge"
runners-with:
  en: "With {count} runners: {first} down to {last}"
  de: "Mit {count} Laufenden: {first:bare} bis {last:bare}"
runners-without:
  en: "Without {count} runners: the defenders had {first} down to {last}"
  de: "Ohne {count} Laufende: {first:bare} bis {last:bare} bei den Gegenspielern"
tout:
  en: "Tout counts double"
  de: "Tout zählt doppelt"
sie:
  en: "A Sie counts four times"
  de: "Ein Sie zählt vierfach"
bump:
  en: "Double on the bump: the picker’s side lost"
  de: "Verloren zählt für den Picker doppelt"
double:
  en: "{who} doubled on the first cards"
  de: "{who} {who:hat|hast} gelegt"
kontra:
  en: "{call} from {who}"
  de: "{call} von {who:dat}"
unnamed-double:
  en: "Someone doubled on the first cards"
  de: "Jemand hat gelegt"
unnamed-kontra:
  en: "Someone said {call}"
  de: "Jemand hat {call} gegeben"
blitz:
  en: "Blitz with {queens}"
  de: "Blitz mit {queens:dat}"
doubler:
  en: "Bock: all passed in an earlier deal"
  de: "Bock, weil zuvor alle gepasst haben"
  american:
    en: "Doubler: an earlier hand was passed out"
    de: "Doppelt, weil zuvor alle gepasst haben"
jungfrau:
  en: "Jungfrau: {who} took no trick"
  de: "Jungfrau: {who} {who:hat|hast} keinen Stich"

# What stands under a bill without being part of the price.

bury:
  en: "The bury, {cards}, counts {points} points for the picker’s side."
  de: "Gedrückt waren {cards}: {points} Augen für die Partei des Pickers."
bury-lost:
  en: "The picker’s side took no trick, so the bury does not count for it: {cards}, {points} points."
  de: "Die Partei des Pickers hat keinen Stich, also zählt das Gedrückte nicht für sie: {cards}, {points} Augen."
own-jack:
  en: "{who} had {JD} and so played without a partner."
  de: "{who} {who:hatte|hattest} {JD:acc} selbst und {who:spielte|spieltest} deshalb ohne Partner."
pot-won:
  en: "{who} won a Sauspiel and share the pot of {pot}: {half} each."
  de: "{who} {who:hat|hast|haben|habt} ein Sauspiel gewonnen und {who:teilt sich|teilst dir|teilen sich|teilt euch} den Stock von {pot}: je {half}."
pot-doubled:
  en: "{who} lost a Sauspiel and must double the pot of {pot}: {half} each."
  de: "{who} {who:hat|hast|haben|habt} ein Sauspiel verloren und {who:muss|musst|müssen|müsst} den Stock von {pot} verdoppeln: je {half}."
tie-that-table:
  en: "{who} and {other} have the same points. By that table’s own rule, {who} {who:loses|lose}."
  de: "{who} und {other}: gleich viele Augen. Nach der Regel jenes Tisches {who:verliert|verlierst} {who}."
tie-tricks:
  en: "{who} and {other} have the same points. {who} {who:loses|lose} for having more tricks."
  de: "{who} und {other}: gleich viele Augen. {who} {who:hat|hast} mehr Stiche und {who:verliert|verlierst} deshalb."
tie-trumps:
  en: "{who} and {other} have the same points and tricks. {who} {who:loses|lose} for having taken more trumps."
  de: "{who} und {other}: gleich viele Augen und Stiche. {who} {who:hat|hast} mehr Trümpfe in den Stichen und {who:verliert|verlierst} deshalb."
tie-highest-trump:
  en: "{who} and {other} are level on points, tricks and trumps. {who} {who:loses|lose} for having taken the higher trump."
  de: "{who} und {other}: gleich viele Augen, Stiche und Trümpfe. {who} {who:hat|hast} den höheren Trumpf in den Stichen und {who:verliert|verlierst} deshalb."
tie-later-trick:
  en: "{who} and {other} are level on points and tricks, and took no trumps. {who} {who:loses|lose} for having taken the later trick."
  de: "{who} und {other}: gleich viele Augen und Stiche, keine Trümpfe. {who} {who:hat|hast} den späteren Stich gemacht und {who:verliert|verlierst} deshalb."
blind:
  en: "{who} took the last trick, and with it the blind: {cards}, {points} points."
  de: "{who} {who:hat|hast} den letzten Stich gemacht und dazu den Blinden bekommen: {cards:acc}, {points} Augen."
no-trick:
  en: "{who} took no trick and so cannot win."
  de: "{who} {who:hat|hast|haben|habt} keinen Stich und {who:kann|kannst|können|könnt} deshalb nicht gewinnen."

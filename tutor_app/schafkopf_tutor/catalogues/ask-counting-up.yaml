took:
  en: "{count} {count:trick|tricks}, {points} {points:point|points}"
  de: "{count} {count:Stich|Stiche}, {points} {points:Auge|Augen}"
took-none: {en: "no trick", de: "kein Stich"}

points-prompt: {en: "How many points does your side have?", de: "Wie viele Augen hat deine Partei?"}
as-picker: {en: "{who}, the picker: {took}", de: "{who} als Picker: {took}"}
as-partner: {en: "{who}, your partner: {took}", de: "{who} als Partner: {took}"}
in-tricks: {en: "Your side has {points} points in tricks.", de: "In Stichen hat deine Partei {points} Augen."}
hint-bury-with-trick:
  en: "The bury counts for the picker’s side, but only if that side has taken a trick."
  de: "Das Gedrückte zählt für die Partei des Pickers, aber nur, wenn sie einen Stich gemacht hat."
hint-bury:
  en: "At this table the bury always counts for the picker’s side, even without a trick."
  de: "An diesem Tisch zählt das Gedrückte immer für die Partei des Pickers, sogar ohne Stich."
too-many: {en: "{figure} is too many. Add up again.", de: "{figure} ist zu viel. Rechne noch einmal nach."}
too-few:
  en: "{figure} is too few. Count all your side’s tricks, then look at the bury."
  de: "{figure} ist zu wenig. Zähl alle Stiche deiner Partei und schau dann aufs Gedrückte."

leaster-prompt: {en: "The hand is over. Who wins the leaster?", de: "Das Spiel ist aus. Wer gewinnt den Leaster?"}
tie: {en: "Nobody", de: "Niemand"}
last-trick: {en: "Last trick", de: "Letzter Stich"}
no-trick-needed: {en: "No trick needed", de: "Kein Stich nötig"}
leaster-pays: {en: "The winner gets 1 from each player: {amount:signed}.", de: "Der Sieger bekommt 1 von jedem: {amount:signed}."}
hint-leaster:
  en: "Among those who took a trick, the fewest points win. If two tie for fewest, nobody wins."
  de: "Von allen, die einen Stich haben, gewinnt der mit den wenigsten Augen. Liegen dort zwei gleichauf, gewinnt niemand."
hint-leaster-any:
  en: "The fewest points win, with or without a trick. If two tie for fewest, nobody wins."
  de: "Es gewinnt, wer die wenigsten Augen hat, ob mit oder ohne Stich. Liegen dort zwei gleichauf, gewinnt niemand."
hint-blind:
  en: "{last} took the last trick. Add the blind’s {worth} points to that pile."
  de: "{last} {last:hat|hast} den letzten Stich. Dazu kommen die {worth} Augen des Blinden."
no-tie:
  en: "There is no tie for the fewest points here, so somebody wins."
  de: "Bei den wenigsten Augen gibt es hier keinen Gleichstand, also gewinnt jemand."
not-fewest:
  en: "{who} {who:ends|end} with {points} points, and another player who can win has no more than that."
  de: "{who} {who:kommt|kommst} auf {points} Augen, und jemand anders, der gewinnen kann, hat höchstens so viele."

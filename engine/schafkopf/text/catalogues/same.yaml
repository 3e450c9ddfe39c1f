# Why it hardly matters whether {card} or {other} is played.

won:
  en: "You are all but sure to win, with {other} too."
  de: "Das Spiel ist dir kaum noch zu nehmen, auch mit {other:dat} nicht."
lost:
  en: "The game is all but lost, and {other} would not save it."
  de: "Das Spiel ist so gut wie verloren, und auch {other} rettet es nicht."
open:
  en: "You win the game {often}, and about as often with {other}."
  de: "Das Spiel gewinnst du {often}, mit {other:dat} etwa genauso oft."
now-or-later:
  en: "{strong} does more for this trick than {weak}, but kept, it wins a later one {often}: that evens out."
  de: "{strong} bringt in diesem Stich mehr als {weak}, macht aber sonst {often} einen späteren: Das gleicht sich aus."
points-now-or-later:
  en: "For {rich}, now or later makes little difference: kept, it reaches your side {often}."
  de: "Ob du {rich:acc} jetzt oder später spielst, macht wenig aus: Später bringst du {rich:pron,acc} {often} heim."
no-safer:
  en: "Waiting is no safer: later, {card} reaches your side {often}."
  de: "Warten ist nicht sicherer: Später bringst du {card:acc} {often} heim."
few-points:
  en: "{other} does the same for this trick, and {extra} {extra:point|points} more or less will hardly matter."
  de: "{other} ändert an diesem Stich wenig, und auf {extra} {extra:Auge|Augen} kommt es kaum an."
no-winner:
  en: "{other} counts the same, and neither card is likely to win a later trick."
  de: "{other} zählt gleich viel, und mit keiner der beiden Karten machst du später so leicht einen Stich."
as-strong:
  en: "{other} counts the same, and wins a later trick about as often."
  de: "{other} zählt gleich viel und macht später etwa gleich oft einen Stich."

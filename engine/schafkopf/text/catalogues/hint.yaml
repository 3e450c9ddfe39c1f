# What stands around a finding. A {move} is a card, or another move in quotation marks.

play: {en: "Play {move}.", de: "Spiel {move:acc}."}
lead: {en: "Lead {move}.", de: "Spiel {move:acc} aus."}
do: {en: "Choose {move}.", de: "Wähle {move}."}
quoted: {en: "“{move}”", de: "„{move}“"}
more-choices: {en: "{count} more", de: "{count} weitere"}
and-not: {en: "Why not {other}?", de: "Warum nicht {other}?"}
as-picker: {en: "before the blind,", de: "ohne den Blinden"}
in-game: {en: "in {game:a}", de: "in {game:a,dat}"}

# What a worse move costs

costs-win:
  en: "Your chance of winning is {good} with {move}, and {bad} with {other}."
  de: "Mit {move:dat} gewinnst du zu {good}, mit {other:dat} zu {bad}."
costs-schneider:
  en: "Your chance of winning with Schneider is {good} with {move}, and {bad} with {other}."
  de: "Mit {move:dat} spielst du die Gegner zu {good} Schneider, mit {other:dat} zu {bad}."
costs-schneidered:
  en: "Your risk of ending up Schneider is {good} with {move}, and {bad} with {other}."
  de: "Mit {move:dat} wirst du zu {good} Schneider, mit {other:dat} zu {bad}."
costs-payout:
  en: "On average {other} pays less than {move}."
  de: "Im Schnitt bringt {other} weniger ein als {move}."
no-single-cause:
  en: "{figure} No one danger explains that: it adds up over many deals."
  de: "{figure} An einer einzelnen Gefahr liegt das nicht: Es summiert sich über viele Verteilungen."
no-clear-best:
  en: "None did clearly better."
  de: "Keine war klar besser."

# Departing from a rule of thumb

rule-fails:
  en: "That is why the rule of thumb “{rule}”, which points to {usual}, fails here. {cost}"
  de: "Darum passt die Faustregel „{rule}“ hier nicht, die für {usual:acc} spricht. {cost}"
rule-costs:
  en: "The rule of thumb “{rule}” points to {usual}, but does worse here. {cost}"
  de: "Die Faustregel „{rule}“ spricht für {usual:acc}, schneidet hier aber schlechter ab. {cost}"
rule-trails:
  en: "So the rule of thumb “{rule}”, which points to {usual}, does not pay here."
  de: "Die Faustregel „{rule}“, die für {usual:acc} spricht, lohnt sich hier also nicht."
habit-fails:
  en: "The rule of thumb says {usual}, but that counts only your cards, and does not play them out. {cost}"
  de: "Nach der Faustregel hieße es {usual}, aber die zählt nur dein Blatt und spielt es nicht durch. {cost}"
habit-costs:
  en: "The rule of thumb says {usual}, but does worse here. {cost}"
  de: "Nach der Faustregel hieße es {usual}, doch das schneidet hier schlechter ab. {cost}"
habit-trails:
  en: "So {usual}, which the rule of thumb suggests, does not pay here."
  de: "{usual}, wie es die Faustregel rät, lohnt sich hier also nicht."

# Ties

twins:
  en: "{others} {others:is|are} exactly as good as {move}: the same points, and nobody else’s card ranks between them."
  de: "{others} {others:ist|sind} genau gleichwertig mit {move:dat}: gleich viele Augen, und keine fremde Karte liegt dazwischen."
same-solved:
  en: "With best play, {others} {others:pays|pay} the same as {move}, however the cards lie."
  de: "Bei bestem Spiel {others:bringt|bringen} {others} genauso viel wie {move}, egal wie die Karten liegen."
all-same-solved:
  en: "With best play, any card pays the same here, however the cards lie."
  de: "Bei bestem Spiel bringt hier jede Karte gleich viel, egal wie die Karten liegen."
same-tried:
  en: "{others} paid the same as {move} in every deal tried."
  de: "{others} {others:brachte|brachten} in jeder erprobten Verteilung genauso viel wie {move}."
all-same-tried:
  en: "Every choice paid the same in the deals tried, though."
  de: "In den erprobten Verteilungen brachte allerdings jede Wahl gleich viel."
close:
  en: "{others} {others:is|are} about as good as {move}: too close to call."
  de: "{others} {others:ist|sind} etwa so gut wie {move}: Der Unterschied ist zu klein für ein Urteil."
all-close:
  en: "It is too close to call, though: no choice is clearly worse."
  de: "Es ist aber knapp: Keine Wahl ist klar schlechter."
only-once:
  en: "By the figures {others} pays more than {move}. But they make too little of the other side’s confidence, so the coach doubles only once."
  de: "Nach den Zahlen bringt {others} mehr als {move}. Sie unterschätzen aber, wie sicher sich die Gegenpartei ist; darum verdoppelt der Trainer nur einmal."

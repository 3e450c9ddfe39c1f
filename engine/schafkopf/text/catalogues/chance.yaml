# How often something happens in the deals that the coach tried.

# Saved games hold this one and `always`.
never: {en: "in no deal tried", de: "in keinem durchgespielten Fall"}
hardly-ever: {en: "almost never", de: "fast nie"}
some:
  en: "about {tenths} {tenths:time|times} in 10"
  de: "in etwa {tenths} von 10 Fällen"
only-some:
  en: "only about {tenths} {tenths:time|times} in 10"
  de: "nur in etwa {tenths} von 10 Fällen"
almost-always: {en: "almost every time", de: "fast immer"}
always: {en: "in every deal tried", de: "in jedem durchgespielten Fall"}
surely:
  en: "for certain"
  de: "sicher"
surely-not: {en: "never", de: "nie"}
percent:
  en: "{percent:percent}"
  de: "{percent:percent}"

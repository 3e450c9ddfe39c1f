first-allowed:
  en: "The rules allow this move."
  de: "Die Regeln erlauben diesen Zug."

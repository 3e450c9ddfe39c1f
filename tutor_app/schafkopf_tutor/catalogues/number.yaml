empty: {en: "Type a number.", de: "Gib eine Zahl ein."}
unreadable:
  en: "“{typed}” is not a number. Type digits only."
  de: "„{typed}“ ist keine Zahl. Gib nur Ziffern ein."
out-of-range:
  en: "{typed} is not possible here. Type a number from 0 to {most}."
  de: "{typed} geht hier nicht. Gib eine Zahl von 0 bis {most} ein."
fraction:
  en: "Type a whole number in place of {typed}."
  de: "Gib statt {typed} eine ganze Zahl ein."
in-cents:
  en: "Prices are in whole cents or points. For {typed}, type {cents}."
  de: "Preise gibst du in ganzen Cent oder Punkten an. Schreib {cents} statt {typed}."

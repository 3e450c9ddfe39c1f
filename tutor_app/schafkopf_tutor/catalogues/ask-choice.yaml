# A multiple-choice question, and what can be wrong with one.

another: {en: "Try another answer.", de: "Versuch eine andere Antwort."}

too-many:
  en: "A question may have at most {limit} wrong answers."
  de: "Eine Frage darf höchstens {limit} falsche Antworten haben."
too-long:
  en: "An answer stands on a button, so it may have at most {limit} characters."
  de: "Eine Antwort steht auf einem Knopf und darf deshalb höchstens {limit} Zeichen haben."
twice:
  en: "The answer “{name}” is there twice."
  de: "Die Antwort „{name}“ steht zweimal da."

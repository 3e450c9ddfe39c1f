# Faults in a lesson file.

unknown-term:
  en: "The glossary has no term “{name}”. {known}"
  de: "Im Glossar gibt es keinen Begriff „{name}“. {known}"
term-ids:
  en: "Open the term under “Look up”: its id is at the end of the address."
  de: "Öffne den Begriff unter „Wissen“: Seine id steht am Ende der Adresse."
link-in-plain-text:
  en: "A term can be linked only in “say” and “then”. This text is shown as it stands."
  de: "Begriffe lassen sich nur in „say“ und „then“ verlinken. Dieser Text erscheint so, wie er dasteht."
unknown-rule:
  en: "“{name}” is neither a rule of the engine nor an option. {known}"
  de: "„{name}“ ist weder eine Regel der Engine noch eine Option. {known}"

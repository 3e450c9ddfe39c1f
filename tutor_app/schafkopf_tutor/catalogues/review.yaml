title: {en: "Review", de: "Wiederholen"}
round: {en: "Question {number} of {total}.", de: "Aufgabe {number} von {total}."}
slipped: {en: "This tripped you up at the table.", de: "Darüber bist du am Tisch gestolpert."}
waiting:
  en: "{count} more {count:topic is|topics are} due."
  de: "Danach {count:wartet|warten} noch {count} {count:Thema|Themen}."
next: {en: "Next topic", de: "Nächstes Thema"}
finish: {en: "Finish", de: "Fertig"}
to-lesson: {en: "Look at the lesson", de: "In der Lektion nachschauen"}
result:
  en: "{right} of {total} at the first try and without a hint. {when}"
  de: "{right} von {total} auf Anhieb und ohne Tipp. {when}"
tomorrow: {en: "Comes back tomorrow.", de: "Kommt morgen wieder."}
in-days: {en: "Comes back in {days} days.", de: "Kommt in {days} Tagen wieder."}
all-done: {en: "All done for today.", de: "Für heute ist alles wiederholt."}
how:
  en: "Every finished lesson comes back with fresh cards. The surer you are, the longer it stays away."
  de: "Jede geschaffte Lektion kommt mit frischen Karten wieder. Je sicherer du bist, desto länger bleibt sie weg."

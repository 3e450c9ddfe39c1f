prompt:
  en: "How many points {cards:is this card|are these cards} worth?"
  de: "Wie viele Augen {cards:zählt diese Karte|zählen diese Karten}?"
sum: {en: "{sum} = {total} points.", de: "{sum} = {total} Augen."}
worth: {en: "{card} is worth {worth} points.", de: "{card} zählt {worth} Augen."}
blanks: {en: "{cards} {cards:is|are} worth nothing.", de: "{cards} {cards:zählt|zählen} nichts."}
hint-values:
  en: "{ace} 11, ten 10, king 4, {ober} 3, {unter} 2. The nine and all below it count nothing."
  de: "{ace} 11, Zehn 10, König 4, {ober} 3, {unter} 2. Von der Neun abwärts zählt nichts."
hint-start:
  en: "Start with {card}: {worth}. Now add {rest}."
  de: "Fang mit {card:dat} an: {worth}. Zähl jetzt {rest:acc} dazu."
too-many:
  en: "{figure} is too many. Take the cards one by one, the biggest first."
  de: "{figure} ist zu viel. Geh die Karten einzeln durch, die wertvollste zuerst."
too-few:
  en: "{figure} is too few. Take the cards one by one, the biggest first."
  de: "{figure} ist zu wenig. Geh die Karten einzeln durch, die wertvollste zuerst."
too-many-for-one:
  en: "{card} is worth less than {figure}."
  de: "{card} zählt weniger als {figure}."
too-few-for-one:
  en: "{card} is worth more than {figure}."
  de: "{card} zählt mehr als {figure}."

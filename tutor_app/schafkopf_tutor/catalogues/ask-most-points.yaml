prompt:
  en: "You play last. What is the most that you can take with this trick, in points?"
  de: "Du spielst als Letzter. Wie viele Augen kannst du mit diesem Stich höchstens holen?"
nothing: {en: "I cannot take it", de: "Ich bekomme ihn nicht"}
takes:
  en: "{card} takes the trick, which is then worth {sum} = {total}."
  de: "Mit {card:dat} machst du den Stich. Er zählt dann {sum} = {total}."
takes-best:
  en: "Of the cards that win, {card} counts most. The trick is then worth {sum} = {total}."
  de: "Von den Karten, die gewinnen, zählt {card} am meisten. Der Stich bringt dann {sum} = {total}."
cannot: {en: "No card that you may play beats {winner}.", de: "Keine Karte, die du spielen darfst, kommt über {winner:acc}."}
hint-winner:
  en: "{leading} is winning so far. Which of the cards that you may play would beat it?"
  de: "Bisher liegt {leading} vorn. Welche Karten, die du spielen darfst, sind stärker?"
hint-own: {en: "Your own card counts too.", de: "Deine eigene Karte zählt mit."}
not-that:
  en: "It is not {figure}. First find a card that wins, then count all the cards of the trick."
  de: "{figure} stimmt nicht. Such erst eine Karte, die gewinnt, und zähl dann den ganzen Stich."
led-suit-always-wins:
  en: "The suit led wins only as long as nobody trumps. Here a trump takes the trick: {winner}."
  de: "Die ausgespielte Farbe gewinnt nur, solange niemand sticht. Hier holt ein Trumpf den Stich: {winner}."

# For the author

needs-points:
  en: "Give the other players’ {count} cards, and let two of them count."
  de: "Gib die {count} Karten der anderen an. Zwei davon müssen Augen zählen."

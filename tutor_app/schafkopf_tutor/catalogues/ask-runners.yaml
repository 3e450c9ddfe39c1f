cards-prompt:
  en: "Pick your side’s unbroken run of trumps from the very top."
  de: "Wähl die Trümpfe, die deine Partei von ganz oben ohne Lücke hat."
count-prompt: {en: "You are the declarer. How many runners are paid?", de: "Du bist Spielmacher. Wie viele Laufende werden bezahlt?"}
choice-with: {en: "With {count}", de: "Mit {count}"}
choice-without: {en: "Without {count}", de: "Ohne {count}"}
choice-none: {en: "None", de: "Keine"}
defenders-run: {en: "Dealt to the defenders", de: "Bei den Gegenspielern"}

run-with: {en: "From the top, your side has {run}.", de: "Von oben hat deine Partei {run:acc}."}
run-without:
  en: "Your side lacks {run}, so the run from the top is the defenders’."
  de: "Deiner Partei {run:fehlt|fehlen} {run}. Die Reihe von oben gehört also den Gegenspielern."
ends-with: {en: "The defenders have {breaker}, and that ends the run.", de: "{breaker} sitzt bei den Gegenspielern, dort reißt die Reihe ab."}
ends-without: {en: "Your side has {breaker}, and that ends their run.", de: "{breaker} sitzt bei deiner Partei, dort reißt die Reihe der Gegenspieler ab."}
ends-at-limit: {en: "In {game:a}, no more than {length} can count.", de: "Mehr als {length} zählen in {game:a,dat} nicht."}
paid-with: {en: "That is “with {length}”, and each of them is paid.", de: "Das heißt „mit {length}“, und jeder davon wird bezahlt."}
paid-without: {en: "That is “without {length}”, and each of them is paid.", de: "Das heißt „ohne {length}“, und jeder davon wird bezahlt."}
too-short:
  en: "A run of {length} is too short: in this game, runners are paid from {least}."
  de: "Eine Reihe von {length} ist zu kurz: In diesem Spiel zählen Laufende erst ab {least}."

hint-top:
  en: "The run starts at {top}. Which side has it: yours, or the other?"
  de: "Die Reihe beginnt mit {top:dat}. Welche Partei hat {top:pron,acc}: deine oder die andere?"
hint-down:
  en: "Go down the list until the side changes: {cards:bare}."
  de: "Geh die Reihe hinunter, bis die Partei wechselt: {cards:bare}."
hint-least: {en: "In this game, runners are paid from {least}.", de: "In diesem Spiel zählen Laufende ab {least}."}

no-trump: {en: "{card} is no trump in this game, so it cannot be a runner.", de: "{card} ist in diesem Spiel kein Trumpf und kann deshalb nicht laufen."}
beyond-limit: {en: "{card} is too far down: only the top {most} trumps can count here.", de: "{card} steht zu tief: Hier zählen nur die obersten {most} Trümpfe."}
after-gap: {en: "{card} comes after a gap: your side lacks {gap}.", de: "{card} kommt erst nach einer Lücke: Deiner Partei fehlt {gap}."}
goes-on: {en: "The run has more cards than that. Look for {card}.", de: "Zur Reihe gehört noch mehr. Such {card:acc}."}
starts-at-top: {en: "A run starts with the top trump. Look for {card}.", de: "Eine Reihe beginnt beim höchsten Trumpf. Such {card:acc}."}
long-enough:
  en: "There are runners here. Count down from {top}: {least} in a row are enough."
  de: "Hier gibt es Laufende. Zähl ab {top:dat}: {least} in Folge reichen."
it-is-with: {en: "“Without” would mean that the defenders have {top}. Your side has it.", de: "„Ohne“ hieße, dass die Gegenspieler {top:acc} haben. Deine Partei hat {top:pron,acc} aber selbst."}
it-is-without: {en: "“With” would mean that your side has {top}, and it does not.", de: "„Mit“ hieße, dass deine Partei {top:acc} hat. {top:pron} fehlt euch aber."}
longer: {en: "The run does not stop after {count}. Who has {card}?", de: "Nach {count} ist noch nicht Schluss. Wer hat {card:acc}?"}
shorter: {en: "{count} is too many: the run breaks earlier. Who has {breaker}?", de: "{count} sind zu viele: Die Reihe reißt früher ab. Wer hat {breaker:acc}?"}
house-least:
  en: "Runners from {least}"
  de: "Laufende ab {least}"

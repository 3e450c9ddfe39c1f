# An ending with all cards face up.

title-make: {en: "{missing} {missing:point|points} to go", de: "Noch {missing} {missing:Auge|Augen}"}
title-stop:
  en: "Stop {who:poss} {game}"
  de: "{who} soll {game:the,acc} verlieren"
  american:
    en: "Beat {who}"
    de: "{who} soll verlieren"
title-escape: {en: "Out of Schneider", de: "Raus aus dem Schneider"}
title-points: {en: "The way to {need}", de: "Der Weg zu {need} Augen"}
story:
  en: "All cards lie face up, with {tricks} tricks to go. {side} {aim} Everyone else plays perfectly."
  de: "Alle Karten liegen offen, {tricks} Stiche stehen noch aus. {side} {aim} Alle anderen spielen fehlerfrei."
bury-waits:
  en: "{story} The {buried} buried points count for the picker’s side once it takes a trick."
  de: "{story} Die {buried} gedrückten Augen zählen für die Partei des Pickers, sobald sie einen Stich macht."
alone: {en: "You play alone and have {points} {points:point|points}.", de: "Du spielst allein und hast {points} {points:Auge|Augen}."}
with-friends:
  en: "With {friends}, you have {points} {points:point|points}."
  de: "Mit {friends:dat} zusammen hast du {points} {points:Auge|Augen}."
aim-make: {en: "Make it {need}.", de: "Hol die {need}."}
aim-stop:
  en: "You need {need} to beat {who}."
  de: "Kommt ihr auf {need}, hat {who} verloren."
aim-escape:
  en: "Get to {need}, and you are out of Schneider."
  de: "Mit {need} bist du aus dem Schneider."
aim-points: {en: "Get to {need}.", de: "Komm auf {need}."}
standing: {en: "Your side: {points} of {need}", de: "Deine Partei: {points} von {need}"}
called-bound:
  en: "{called} must fall on the first {suit:adj} lead"
  de: "{called} muss fallen, sobald {suit} kommt"
called-free:
  en: "{called} is free: {suit} has been led before"
  de: "{called} ist frei: {suit} wurde schon angespielt"

lead-prompt: {en: "Which card do you lead?", de: "Welche Karte spielst du aus?"}
play-prompt: {en: "Which card do you play?", de: "Welche Karte spielst du?"}
count:
  en: "Your side needs {missing} more. Work out which tricks it can still take."
  de: "Deiner Partei {missing:fehlt|fehlen} noch {missing}. Rechne durch, welche Stiche sie noch machen kann."
count-rich:
  en: "Your side needs {missing} more. Work out who will get {cards}."
  de: "Deiner Partei {missing:fehlt|fehlen} noch {missing}. Rechne durch, wer {cards:acc} bekommt."
not-this: {en: "{card} is not enough.", de: "{card} reicht nicht."}
any-card:
  en: "Any card that you may play will do here. The next choice matters."
  de: "Hier reicht jede erlaubte Karte. Auf die nächste Wahl kommt es an."
falls-short:
  en: "After {card}, your side ends with {final} at best. It needs {need}."
  de: "Nach {card:dat} kommt deine Partei höchstens auf {final} {final:Auge|Augen}. Sie braucht {need}."
refuted:
  en: "This is what follows {card}, if all play their best."
  de: "So geht es nach {card:dat} weiter, wenn alle fehlerfrei spielen."
one-wins: {en: "Only {cards} keeps {need} within reach.", de: "Nur mit {cards:dat} sind die {need} noch zu holen."}
these-win: {en: "{cards:or} keeps {need} within reach.", de: "Mit {cards:or,dat} sind die {need} noch zu holen."}
all-win: {en: "Any card would have done here.", de: "Hier hätte jede Karte gereicht."}
reached:
  en: "Your side ends with {final} points, and needed {need}."
  de: "Deine Partei kommt auf {final} Augen; gebraucht hat sie {need}."

# The idea

totals:
  en: "Played right, your side ends with {final}; with {other} it would be {short}."
  de: "Richtig gespielt kommt deine Partei auf {final} Augen; mit {other:dat} wären es {short}."
also-short:
  en: "{totals} Not enough either: {shorts}."
  de: "{totals} Auch zu wenig: {shorts}."
short:
  en: "{short} with {card}"
  de: "{short} mit {card:dat}"
later:
  en: "Trick {number} needs care too: {card} reaches the goal, {other} would end with {short}."
  de: "Auch Stich {number} will überlegt sein. {card} reicht, mit {other:dat} wären es nur {short}."

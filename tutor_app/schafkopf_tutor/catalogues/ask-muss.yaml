prompt:
  en: "All have passed, and you hold {EO}. Pick every card that you may call."
  de: "Alle haben gepasst, und du hast {EO:acc}. Wähl alle Karten, die du rufen darfst."
cards: {en: "Which may you call?", de: "Welche darfst du rufen?"}
as-usual:
  en: "You are not gesperrt, so the usual rule holds: you may call {cards:or}."
  de: "Du bist nicht gesperrt, also gilt die übliche Regel: Rufen darfst du {cards:or,acc}."
gesperrt-ace:
  en: "You are gesperrt, so you may call {cards:or} without a card of the suit."
  de: "Du bist gesperrt und darfst deshalb {cards:or,acc} rufen, ohne die Farbe zu haben."
gesperrt-ten:
  en: "You hold {EA}, {GA} and {SA}, so you call a ten that you lack: {cards:or}."
  de: "Du hast {EA:acc}, {GA:acc} und {SA:acc}, also rufst du eine Zehn, die dir fehlt: {cards:or,acc}."
gesperrt-king:
  en: "You hold the {ace} and the ten of every side suit, so you call a king that you lack: {cards:or}."
  de: "Du hast {ace} und Zehn in allen drei Farben, also rufst du einen König, der dir fehlt: {cards:or,acc}."
hint-rule:
  en: "First try the usual call: do you hold a side suit without its {ace}?"
  de: "Versuch zuerst den üblichen Ruf: Hast du eine Farbe, in der dir {ace:the} fehlt?"
hint-free:
  en: "You do, so the Muss allows you nothing extra."
  de: "Die hast du, also erlaubt dir das Muss-Spiel nichts Besonderes."
hint-gesperrt:
  en: "You do not. Which side {ace:pl} do you lack? If none, which tens? If none, which kings?"
  de: "Die hast du nicht. Welche der drei rufbaren {ace:pl} fehlen dir? Wenn keine: welche Zehner? Wenn keine: welche Könige?"
look-again: {en: "Look at your hand again.", de: "Schau dir dein Blatt noch einmal an."}
more: {en: "That is not all that you may call.", de: "Das ist noch nicht alles, was du rufen darfst."}
needs-the-ober:
  en: "In a Muss the holder of {EO} plays, so the hand needs that card."
  de: "Im Muss-Spiel spielt, wer {EO:acc} hat. Diese Karte muss also ins Blatt."

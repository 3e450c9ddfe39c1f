# For each tactic, a hint that names neither the right card nor the tempting one.

running-away:
  en: "You hold at least four cards of the called suit. What does that allow?"
  de: "Du hast mindestens vier Karten der gerufenen Farbe. Was erlaubt dir das?"
seeking:
  en: "The called suit has not been led yet. Would that help your side now?"
  de: "Die gerufene Farbe wurde noch nicht angespielt. Würde euch das jetzt helfen?"
drawing-trumps:
  en: "Your side cards can wait. What would a round of trumps change?"
  de: "Deine Farbkarten können warten. Was würde eine Trumpfrunde ändern?"
trump-in-defence:
  en: "Your side seldom leads trump. Count the trumps before you trust that rule here."
  de: "Deine Partei spielt selten Trumpf aus. Zähl die Trümpfe, bevor du dich hier darauf verlässt."
which-trump:
  en: "Trump is right, but which? Think about who leads afterwards, and what you have left."
  de: "Trumpf stimmt, aber welcher? Überleg, wer danach ausspielt und was dir bleibt."
which-lead:
  en: "For each lead, ask who takes the trick, with how many points, and what you have left."
  de: "Frag dich bei jedem Ausspiel, wer den Stich macht, mit wie vielen Augen, und was dir bleibt."
letting-a-friend-trump:
  en: "Which of your suits can someone on your side no longer follow?"
  de: "Welche deiner Farben kann jemand aus deiner Partei nicht mehr zugeben?"
forcing:
  en: "An opponent cannot follow one of your suits. Is that really a reason to avoid it?"
  de: "Ein Gegner kann eine deiner Farben nicht zugeben. Ist das wirklich ein Grund, sie zu meiden?"
cashing:
  en: "Which of your side cards is the highest of its suit, and how long will that be of use?"
  de: "Welche deiner Farbkarten ist die höchste ihrer Farbe, und wie lange nützt dir das noch?"
keeping-trumps:
  en: "You need not lead trump. What would you rather have left for the last tricks?"
  de: "Du musst nicht Trumpf ausspielen. Was soll dir für die letzten Stiche bleiben?"

going-high:
  en: "More than one of your cards goes over. Is the cheapest way really the best?"
  de: "Mehr als eine deiner Karten kommt drüber. Ist der sparsamste Weg wirklich der beste?"
winning-low:
  en: "More than one of your cards goes over. Which would you rather have left?"
  de: "Mehr als eine deiner Karten kommt drüber. Welche soll dir lieber bleiben?"
overtaking-a-friend:
  en: "Your side holds the trick for now. Is that a reason to stay under?"
  de: "Der Stich gehört gerade euch. Ist das schon ein Grund, drunter zu bleiben?"
taking-the-trick:
  en: "You can go over. What does that gain, and which card are you left with?"
  de: "Du kommst drüber. Was bringt das, und welche Karte bleibt dir dann?"
smearing:
  en: "Will your points find a better trick than this one?"
  de: "Finden deine Augen noch einen besseren Stich als diesen?"
ducking:
  en: "You can go over, but you need not. Think about who leads next, and what you have left."
  de: "Du kommst drüber, musst aber nicht. Überleg, wer danach ausspielt und was dir bleibt."
holding-back:
  en: "Who will really take this trick, and could your ten or {ace} do more later?"
  de: "Wer macht diesen Stich am Ende, und kann deine Zehn oder {ace:the} später mehr ausrichten?"
making-a-void:
  en: "Look at the hand that each card leaves you. Which suits are still in it?"
  de: "Schau, welches Blatt dir nach jeder Karte bleibt. Welche Farben sind noch dabei?"
what-to-keep:
  en: "Look past this trick. Which cards do you want to have left?"
  de: "Schau über diesen Stich hinaus. Welche Karten sollen dir bleiben?"

# The best bury, told from the picker's own cards. First the hints

stock:
  en: "You hold {count} {count:trump|trumps}, and in fail {fail}."
  de: "Du hast {count} {count:Trumpf|Trümpfe} und als Fehl {fail:acc}."
stock-of-trumps: {en: "All your {count} cards are trumps.", de: "Alle deine {count} Karten sind Trumpf."}
hold-card:
  en: "{said} For your call, one {suit:adj} card has to stay."
  de: "{said} Für deinen Ruf muss eine {suit}-Karte bleiben."
trump-must-go:
  en: "{said} So you cannot bury fail cards alone."
  de: "{said} Mit Fehlkarten allein kommst du also nicht aus."
hint-trumps:
  en: "Points in the bury are tempting, but a buried trump takes no trick. Count the trumps that each choice leaves you."
  de: "Augen zu drücken ist verlockend, aber ein gedrückter Trumpf macht keinen Stich. Zähl, wie viele Trümpfe dir jeweils bleiben."
hint-keep-trumps:
  en: "A buried trump takes no trick. Count the trumps that each choice leaves you."
  de: "Ein gedrückter Trumpf macht keinen Stich. Zähl, wie viele Trümpfe dir jeweils bleiben."
hint-void:
  en: "You can get rid of a whole suit, and then trump it. Which?"
  de: "Du kannst eine Farbe ganz loswerden und sie dann stechen. Welche?"
hint-ten:
  en: "You hold a fail ten without its {ace}. What will become of it in play?"
  de: "Du hast eine Fehl-Zehn ohne {ace}. Was wird im Spiel aus ihr?"
hint-points:
  en: "Buried points count for your side. Which cards put the most aside?"
  de: "Gedrückte Augen zählen für deine Partei. Mit welchen Karten bringst du die meisten in Sicherheit?"
hint-tricks:
  en: "Look at what each choice leaves you. Which of those cards can take a trick?"
  de: "Schau, was dir jeweils bleibt. Welche dieser Karten können einen Stich machen?"

# What a bury does

leaves:
  en: "Burying {cards} puts {points} points aside. You keep {count} {count:trump|trumps}, and in fail {fail}."
  de: "Drückst du {cards:acc}, bringst du {points} Augen in Sicherheit. Du behältst {count} {count:Trumpf|Trümpfe}, dazu {fail:acc}."
leaves-trumps:
  en: "Burying {cards} puts {points} points aside, and leaves you nothing but trumps."
  de: "Drückst du {cards:acc}, bringst du {points} Augen in Sicherheit und behältst nur Trümpfe."

# What is wrong with a poor one

costs-a-trump:
  en: "{cards} {cards:is a trump|are trumps}. That leaves you {count} {count:trump|trumps}, and you could keep more."
  de: "{cards} {cards:ist|sind} Trumpf. So {count:bleibt|bleiben} dir {count} {count:Trumpf|Trümpfe}, und du könntest mehr behalten."
costs-an-ace:
  en: "{cards} could take a trick in play, and other players’ points with it."
  de: "{cards} {cards:könnte|könnten} im Spiel einen Stich machen und dabei fremde Augen holen."
makes-no-void:
  en: "After burying {cards}, you still hold {fail}. You could be out of one more suit, and trump it."
  de: "Drückst du {cards:acc}, hast du noch {fail:acc}. Du könntest in einer weiteren Farbe frei sein und dort stechen."
saves-little:
  en: "{cards} put {points} points aside. You can make more of them safe."
  de: "Mit {cards:dat} drückst du {points} Augen. Du kannst mehr in Sicherheit bringen."

# Why the best is better

choice:
  en: "So the choice is whether to keep {kept} or {instead}."
  de: "Die Frage ist also, ob du {kept:acc} behältst oder {instead:acc}."
more-trumps:
  en: "With {kept} you have {count} trumps instead of {fewer}, so you run out later when trumps are drawn."
  de: "Mit {kept:dat} hast du {count} Trümpfe statt {fewer} und hältst länger mit, wenn Trumpf gezogen wird."
loser:
  en: "{cards} could be beaten in {cards:its|their} own suit, and cost you a trick."
  de: "Über {cards:dat} steht in der Farbe noch eine höhere Karte, das kann dich einen Stich kosten."
more-voids:
  en: "The better bury also leaves you out of {suits}, so that you can trump there at once."
  de: "Drückst du richtig, bist du außerdem in {suits} frei und kannst dort sofort stechen."
keeps-an-ace:
  en: "{cards} can take a trick of {cards:its|their} own."
  de: "{cards} {cards:kann|können} selbst einen Stich machen."
outweighs:
  en: "That outweighs the {extra} extra {extra:point|points} in the other bury."
  de: "Dafür lohnt es sich, {extra} {extra:Auge|Augen} weniger zu drücken."
more-points:
  en: "The better bury puts {extra} more {extra:point|points} aside."
  de: "So drückst du {extra} {extra:Auge|Augen} mehr."

trumps-prompt:
  en: "Make a guess. How often does a hand of {size} cards hold {many} {last:trump|trumps}?"
  de: "Schätz einmal: Wie oft hast du {many} {last:Trumpf|Trümpfe} unter deinen {size} Karten?"
cards-prompt:
  en: "Make a guess. How often does a hand of {size} cards hold {many} of these?"
  de: "Schätz einmal: Wie oft hast du {many} von diesen unter deinen {size} Karten?"
blind-prompt:
  en: "Make a guess. How often does the blind bring this hand {many} {last:trump|trumps}?"
  de: "Schätz einmal: Wie oft bringt der Blinde diesem Blatt {many} {last:Trumpf|Trümpfe}?"
at-least: {en: "at least {least}", de: "mindestens {least}"}
exactly: {en: "{least}", de: "{least}"}
from-to: {en: "{least} to {most}", de: "{least} bis {most}"}
trumps: {en: "{count} trumps among {deck} cards", de: "{count} Trümpfe unter {deck} Karten"}

percent: {en: "{figure:percent}", de: "{figure:percent}"}
next-to-none: {en: "under {least}", de: "unter {least}"}
sheet: {en: "How many, how often", de: "Wie viele, wie oft"}
of-100-hands: {en: "That happens in about {percent} of 100 hands.", de: "Das kommt bei etwa {percent} von 100 Blättern vor."}
of-100-blinds:
  en: "About {percent} of 100 blinds bring {many} {last:trump|trumps}."
  de: "In etwa {percent} von 100 Fällen bringt der Blinde {many} {last:Trumpf|Trümpfe}."

hint-mean:
  en: "On average a hand holds {whole}.{tenth} of these {count} cards."
  de: "Im Schnitt hat ein Blatt {whole},{tenth} dieser {count} Karten."
hint-unseen:
  en: "You hold {count} {count:trump|trumps}. The other {out} lie among the {unseen} cards that you cannot see."
  de: "Du hast {count} {count:Trumpf|Trümpfe}. Die übrigen {out} stecken unter den {unseen} Karten, die du nicht siehst."
rarer: {en: "It is rarer than that.", de: "Es kommt seltener vor."}
more-often: {en: "It happens more often than that.", de: "Es kommt öfter vor."}

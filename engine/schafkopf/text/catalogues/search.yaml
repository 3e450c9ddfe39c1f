# The coach's move when it has only a figure to give, and what the solver refuses.

search:
  en: "{opening} Every choice was tried in many deals that fit what you know. {figure}"
  de: "{opening} Jede Möglichkeit wurde in vielen Verteilungen erprobt, die zu deinem Wissen passen. {figure}"

play-not-begun:
  en: "There is nothing to solve yet: the card play has not begun."
  de: "Es gibt noch nichts zu lösen: Das Ausspielen hat noch nicht begonnen."
no-sides:
  en: "In {game:a} everyone plays for himself. Only games with two sides can be solved."
  de: "In {game:a,dat} spielt jeder für sich. Lösen lassen sich nur Spiele mit zwei Parteien."
cards-unknown:
  en: "Solving needs all cards open, and this record leaves some unknown."
  de: "Zum Lösen müssen alle Karten offen liegen, aber dieses Protokoll nennt nicht alle."
no-deal-fits:
  en: "This record cannot be right: however the unknown cards lie, one of its moves breaks a rule."
  de: "Dieses Protokoll kann nicht stimmen: Wie die unbekannten Karten auch liegen, einer der Züge verstößt gegen eine Regel."

unknown-code:
  en: "No class has this code. Please check it, or ask your teacher."
  de: "Zu diesem Code gibt es keine Klasse. Bitte prüf ihn, oder frag deine Kursleitung."
closed:
  en: "This class takes no new pupils at the moment. Ask your teacher to open it."
  de: "Diese Klasse nimmt gerade niemanden auf. Bitte deine Kursleitung, sie zu öffnen."
full:
  en: "This class is full. A class can have at most {most} pupils."
  de: "Diese Klasse ist voll. In eine Klasse passen höchstens {most} Leute."
too-many-joined:
  en: "You can be in at most {most} classes. Leave one first."
  de: "Du kannst in höchstens {most} Klassen sein. Verlass erst eine davon."
too-many-taught:
  en: "You can teach at most {most} classes. Delete one first."
  de: "Du kannst höchstens {most} Klassen leiten. Lösch erst eine davon."
server-full:
  en: "This server has room for {most} classes, and they are all in use. Please tell whoever runs it."
  de: "Auf diesem Server ist Platz für {most} Klassen, und alle sind belegt. Bitte sag dem Betreiber Bescheid."
name-taken:
  en: "Somebody in this class has this name. Add a letter of your surname. If it is you on another device, enter your personal code instead."
  de: "So heißt in dieser Klasse schon jemand. Häng einen Buchstaben deines Nachnamens an. Wenn du das selbst auf einem anderen Gerät bist, gib stattdessen deinen persönlichen Code ein."
not-yours:
  en: "Only the teacher of this class can do that."
  de: "Das kann nur, wer diese Klasse leitet."
too-many-files:
  en: "A class can have at most {most} files, with {size:grouped} kB in all. Remove one first."
  de: "Eine Klasse kann höchstens {most} Dateien mit zusammen {size:grouped} kB haben. Entfern erst eine."
no-schedules:
  en: "This is a schedule for the puzzle of the day. A class takes lessons and puzzles; set a puzzle as homework to give it a date."
  de: "Das ist ein Plan für das Rätsel des Tages. Eine Klasse nimmt Lektionen und Rätsel auf; ein Datum bekommt ein Rätsel als Hausaufgabe."
too-much-homework:
  en: "A class can have at most {most} tasks as homework. Remove old ones first."
  de: "Eine Klasse kann höchstens {most} Hausaufgaben haben. Entfern erst alte."
note-too-long:
  en: "A note can have at most {most} characters."
  de: "Ein Hinweis darf höchstens {most} Zeichen haben."

# In the room
too-many-slides:
  en: "The list holds at most {most} questions, and has room for {free} more. Remove some first."
  de: "In die Liste passen höchstens {most} Fragen, und frei ist noch Platz für {free}. Entfern erst welche."
duplicate-running:
  en: "The class is already playing the same cards. End that first."
  de: "Die Klasse spielt schon dieselben Karten. Beende das zuerst."
too-many-duplicates:
  en: "A class keeps the results of at most {most} rounds. Delete some first."
  de: "Eine Klasse behält die Ergebnisse von höchstens {most} Runden. Lösch erst welche."
duplicate-over: {en: "This round has ended.", de: "Diese Runde ist vorbei."}
not-a-pupil: {en: "Only a pupil of this class can take a seat.", de: "Setzen kann sich nur, wer in dieser Klasse ist."}
party-started:
  en: "That table has started, so its seats stay as they are."
  de: "An diesem Tisch wird schon gespielt, die Plätze bleiben also, wie sie sind."
too-many-parties:
  en: "There can be at most {most} tables. Seat more pupils at each."
  de: "Mehr als {most} Tische gehen nicht. Setz mehr Leute an jeden."
chair-taken: {en: "Somebody was quicker. Take another seat.", de: "Da war jemand schneller. Nimm einen anderen Platz."}

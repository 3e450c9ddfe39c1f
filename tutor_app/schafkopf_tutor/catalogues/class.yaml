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
too-slow:
  en: "Trying out this file’s questions takes more than {seconds} seconds. Split it into shorter lessons."
  de: "Die Aufgaben dieser Datei durchzuprobieren dauert länger als {seconds} Sekunden. Teil sie in kürzere Lektionen auf."
too-much-homework:
  en: "A class can have at most {most} tasks as homework. Remove old ones first."
  de: "Eine Klasse kann höchstens {most} Hausaufgaben haben. Entfern erst alte."
note-too-long:
  en: "A note can have at most {most} characters."
  de: "Ein Hinweis darf höchstens {most} Zeichen haben."

# In the room
too-many-slides:
  en: "The list holds at most {most} questions, and has room for {free} more. Remove some first."
  de: "In die Liste passen höchstens {most} Fragen, und Platz ist noch für {free}. Entfern erst welche."
duplicate-running:
  en: "A round with the same cards is still running. End it first."
  de: "Es läuft noch eine Runde mit gleichen Karten. Beende sie zuerst."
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

# Finding, creating and joining a class
title: {en: "Classes", de: "Klassen"}
intro:
  en: "Learn together: a teacher sets homework, and sees where help is needed. Nobody needs an account."
  de: "Gemeinsam lernen: Die Kursleitung gibt Hausaufgaben auf und sieht, wo es hakt. Ein Konto braucht niemand."
not-a-member:
  en: "You are not in this class, or it has been deleted. If you were in it on another device, enter your personal code."
  de: "Du bist nicht in dieser Klasse, oder sie wurde gelöscht. Warst du auf einem anderen Gerät dabei, gib deinen persönlichen Code ein."
been-here:
  en: "In a class already? Enter your personal code"
  de: "Schon in einer Klasse? Persönlichen Code eingeben"
join: {en: "Join a class", de: "Einer Klasse beitreten"}
code-field: {en: "The class code from your teacher", de: "Der Klassencode von deiner Kursleitung"}
find: {en: "Find the class", de: "Klasse suchen"}
misshapen:
  en: "A class code has {length} letters and digits, in two groups. Please check yours."
  de: "Ein Klassencode hat {length} Buchstaben und Ziffern in zwei Gruppen. Bitte prüf deinen."
personal-code:
  en: "This looks like a personal code. Use the link below for that; a class code has {length} letters and digits."
  de: "Das sieht nach einem persönlichen Code aus. Nimm dafür den Link unten; ein Klassencode hat {length} Buchstaben und Ziffern."
create: {en: "Teach a class", de: "Eine Klasse leiten"}
name: {en: "Name of the class", de: "Name der Klasse"}
name-example: {en: "Evening class, autumn", de: "Abendkurs im Herbst"}
teacher-name: {en: "Your name, as the pupils will see it", de: "Dein Name, wie ihn die Klasse sieht"}
create-limits:
  en: "A class has room for {pupils} pupils, and you can teach {classes} classes."
  de: "In eine Klasse passen {pupils} Leute, und du kannst {classes} Klassen leiten."
create-now: {en: "Create the class", de: "Klasse anlegen"}
invited: {en: "{teacher} invites you to this class.", de: "{teacher} lädt dich in diese Klasse ein."}
your-name: {en: "Your name in this class", de: "Dein Name in dieser Klasse"}
agree: {en: "Agree and join", de: "Einverstanden, beitreten"}

# What a pupil is told. It must cover each field of a Result in learning/classes/results.py.
sees: {en: "What {teacher} sees of you", de: "Was {teacher} von dir sieht"}
sees-name: {en: "The name that you give here.", de: "Den Namen, den du hier angibst."}
sees-lessons:
  en: "Your work on homework and on this class’s own lessons and puzzles, even if you did it earlier. That is how far you are, whether you were on time, how many answers were wrong, which wrong idea would explain them, and where you had the solution shown."
  de: "Deine Hausaufgaben und die eigenen Lektionen und Rätsel der Klasse, auch wenn du sie schon früher gemacht hast. Zu sehen ist, wie weit du bist, ob du pünktlich warst, wie viele Antworten falsch waren, welcher Irrtum dazu passt und wo du die Lösung angesehen hast."
sees-deals:
  en: "For deals that are homework: how far you are, whether you were on time, whether you won or took help, and the number and kind of your mistakes."
  de: "Bei Spielen, die Hausaufgabe sind: wie weit du bist, ob du pünktlich warst, ob du gewonnen oder Hilfe genommen hast, und Zahl und Art deiner Fehler."
sees-room:
  en: "In the room: answers on the projector are counted without names. If all play the same cards, the whole class sees your name, your moves and your results."
  de: "Im Kursraum: Antworten am Beamer werden ohne Namen gezählt. Spielen alle dieselben Karten, sieht die ganze Klasse deinen Namen, deine Züge und deine Ergebnisse."
sees-not:
  en: "Everything else that you do in the app stays private. Other pupils never see your homework."
  de: "Alles andere, was du in der App machst, bleibt privat. Die anderen in der Klasse sehen deine Hausaufgaben nie."
may-leave:
  en: "You can leave at any time. Your teacher then sees nothing of you, and keeps only lists that were saved before."
  de: "Du kannst jederzeit austreten. Dann sieht die Kursleitung nichts mehr von dir und behält nur Listen, die sie vorher gespeichert hat."

# The pupil's page
others: {en: "All classes", de: "Alle Klassen"}
back: {en: "Back to the class", de: "Zur Klasse"}
you-teach: {en: "You teach this class.", de: "Du leitest diese Klasse."}
taught-by: {en: "Your class with {teacher}.", de: "Deine Klasse bei {teacher}."}
you-are:
  en: "You are {name} in this class with {teacher}."
  de: "Du bist als {name} in dieser Klasse bei {teacher}."
keep-code:
  en: "Write down your personal code for other devices"
  de: "Notier deinen persönlichen Code für andere Geräte"
homework: {en: "Homework", de: "Hausaufgaben"}
none-set: {en: "There is no homework yet.", de: "Noch gibt es keine Hausaufgaben."}
all-done: {en: "You have done all your homework.", de: "Du hast alle Hausaufgaben erledigt."}
done-homework: {en: "Finished homework ({count})", de: "Erledigte Hausaufgaben ({count})"}
own-track: {en: "This class’s lessons and puzzles", de: "Lektionen und Rätsel dieser Klasse"}
waiting: {en: "{count} {count:task|tasks} to do", de: "{count} {count:Aufgabe|Aufgaben} offen"}
nothing-due: {en: "No homework to do", de: "Keine Hausaufgaben offen"}
due-on: {en: "due {date}", de: "bis {date}"}
due-today: {en: "due today", de: "bis heute"}
due-tomorrow: {en: "due tomorrow", de: "bis morgen"}
was-due: {en: "overdue since {date}", de: "überfällig seit {date}"}
puzzle-text: {en: "One position to solve.", de: "Eine Stellung zum Knobeln."}
deal-text: {en: "The whole class gets these cards.", de: "Diese Karten bekommt die ganze Klasse."}
deal-gone: {en: "This deal is no longer homework.", de: "Dieses Spiel ist keine Hausaufgabe mehr."}
what-is-seen: {en: "What your teacher sees", de: "Was die Kursleitung sieht"}
membership: {en: "Change your name, or leave", de: "Namen ändern oder austreten"}
save: {en: "Save", de: "Speichern"}
cancel: {en: "Cancel", de: "Abbrechen"}
leave: {en: "Leave the class", de: "Aus der Klasse austreten"}
leave-sure:
  en: "{teacher} then sees nothing of you, and you no longer see this class’s homework and lessons. Your progress stays yours."
  de: "{teacher} sieht dann nichts mehr von dir, und du siehst die Hausaufgaben und Lektionen dieser Klasse nicht mehr. Dein Fortschritt bleibt dir."

# The command `classes`
listed:
  en: "{id}  {day}  {pupils} {pupils:pupil|pupils}  {title}"
  de: "{id}  {day}  {pupils} Teilnehmer  {title}"
listed-empty: {en: "{id}  {day}  empty  {title}", de: "{id}  {day}  leer  {title}"}
in-use: {en: "Classes: {count} of at most {most}.", de: "Klassen: {count} von höchstens {most}."}
deleted: {en: "Deleted: {title}", de: "Gelöscht: {title}"}
unknown-id:
  en: "No class has the number {id}, so nothing was deleted."
  de: "Keine Klasse hat die Nummer {id}, also wurde nichts gelöscht."

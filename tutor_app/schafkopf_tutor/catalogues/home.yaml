title: {en: "Pull up a chair.", de: "Setz dich her."}
welcome:
  en: "Learn Schafkopf, Bavaria’s card game, or its American cousin Sheepshead. With the cards in your hand, five minutes at a time."
  de: "Lern Schafkopf oder seinen amerikanischen Vetter Sheepshead. Mit den Karten in der Hand, in Lektionen von fünf Minuten."
question: {en: "What do you want to learn?", de: "Was möchtest du lernen?"}
length:
  en: "{count} {count:lesson|lessons} · about {minutes} min"
  de: "{count} {count:Lektion|Lektionen} · etwa {minutes} Min."
no-strings:
  en: "You can change your goal at any time. What you have finished stays finished."
  de: "Du kannst dein Ziel jederzeit wechseln. Was du geschafft hast, bleibt geschafft."

next-step: {en: "Your next step", de: "Dein nächster Schritt"}
progress:
  en: "{done} of {total} done · about {minutes} min to go"
  de: "{done} von {total} geschafft · noch etwa {minutes} Min."
start: {en: "Start the lesson", de: "Lektion anfangen"}
resume: {en: "Continue the lesson", de: "Lektion fortsetzen"}
exam: {en: "The final exam", de: "Die Abschlussprüfung"}
exam-text:
  en: "A rehearsal for the pub: no hints, and you count the points and name the price yourself."
  de: "Die Generalprobe fürs Wirtshaus: ohne Tipps, und Augen und Preis rechnest du selbst aus."
exam-passed: {en: "✓ Passed", de: "✓ Bestanden"}
to-exam: {en: "Take the exam", de: "Zur Prüfung"}
arrived: {en: "Take a seat at the table!", de: "Ab an den Tisch!"}
arrived-text:
  en: "You have reached your goal. Play a match, or set yourself a new one."
  de: "Du hast dein Ziel erreicht. Spiel eine Partie, oder nimm dir etwas Neues vor."
new-goal: {en: "Choose a new goal", de: "Neues Ziel wählen"}
route: {en: "Your goal: {title}", de: "Dein Ziel: {title}"}
change: {en: "Change goal", de: "Ziel wechseln"}

review: {en: "Due for review", de: "Zeit zum Wiederholen"}
nothing-due: {en: "Nothing to review", de: "Nichts zu wiederholen"}
due: {en: "“{title}”, with fresh cards.", de: "„{title}“, mit frischen Karten."}
due-more: {en: "“{title}” and {more} more.", de: "„{title}“ und {more} {more:weiteres Thema|weitere Themen}."}
due-tomorrow: {en: "The next review is tomorrow.", de: "Die nächste Wiederholung ist morgen."}
due-later: {en: "The next review is in {days} days.", de: "Die nächste Wiederholung ist in {days} Tagen."}
due-never:
  en: "What you learn comes back here before you forget it."
  de: "Was du lernst, kommt hier wieder, bevor du es vergisst."
play: {en: "Play a match", de: "Eine Partie spielen"}
play-text: {en: "With {bots} bots who explain their moves.", de: "Mit {bots} Bots, die ihre Züge erklären."}
own-track: {en: "Next in your class: {title}", de: "Als Nächstes in deiner Klasse: {title}"}

ways: {en: "Beyond the lessons", de: "Was es sonst noch gibt"}
way-friends: {en: "Play with friends", de: "Mit Freunden spielen"}
way-friends-text: {en: "Send a link. Bots fill the empty seats.", de: "Schick einen Link. Auf freie Plätze kommen Bots."}
way-pub: {en: "At the pub", de: "Im Wirtshaus"}
way-pub-text: {en: "What can I bid? What does it cost?", de: "Was kann ich ansagen? Was kostet das?"}
way-score: {en: "Keep the score", de: "Liste führen"}
way-score-text: {en: "For an evening with real cards.", de: "Für einen Abend mit echten Karten."}
way-board: {en: "Analysis board", de: "Analysebrett"}
way-board-text: {en: "Try another card, and see what follows.", de: "Probier aus, was eine andere Karte bringt."}
way-studies: {en: "Your studies", de: "Deine Studien"}
way-studies-text: {en: "A notebook for your own questions.", de: "Ein Notizbuch für deine eigenen Fragen."}
way-class: {en: "Your class", de: "Deine Klasse"}
way-class-text: {en: "Join one, or teach your own.", de: "Mach mit, oder unterrichte selbst."}

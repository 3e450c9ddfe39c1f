# Personal puzzles.

title: {en: "Puzzles from your games", de: "Rätsel aus deinen Spielen"}
task:
  en: "You had a better move here. Find it!"
  de: "Es gab einen besseren Zug. Finde ihn!"
left: {en: "{count} more after this.", de: "Danach noch {count}."}
back-then: {en: "In the game you chose “{move}”.", de: "Im Spiel hattest du „{move}“ gewählt."}
answer: {en: "Your move: “{move}”", de: "Dein Zug: „{move}“"}
next: {en: "Go on", de: "Weiterüben"}
due:
  en: "{count} of your mistakes {count:is|are} back today. Can you do better?"
  de: "{count} deiner Fehler {count:ist|sind} heute wieder dran. Machst du es jetzt besser?"
tomorrow:
  en: "Nothing is due today. The next mistake comes back tomorrow."
  de: "Heute ist nichts mehr dran. Der nächste Fehler kommt morgen wieder."
later:
  en: "Nothing is due today. The next mistake comes back in {days} days."
  de: "Heute ist nichts mehr dran. Der nächste Fehler kommt in {days} Tagen wieder."
none:
  en: "None yet. A mistake in one of your games comes back here as a puzzle, until you know the answer."
  de: "Noch keine. Ein Fehler aus deinen Spielen kommt hier als Rätsel wieder, bis du die Antwort kennst."
solve-due: {en: "Solve them", de: "Jetzt lösen"}
solve-ahead: {en: "Try them now anyway", de: "Trotzdem schon probieren"}
warming:
  en: "The coach is still warming up; the first time, that can take a minute. Your puzzles will appear by themselves."
  de: "Der Trainer wärmt sich noch auf; beim ersten Mal kann das eine Minute dauern. Deine Rätsel erscheinen von selbst."

# How far a pupil is with a task of his class.

kind-lesson: {en: "Lesson", de: "Lektion"}
kind-puzzle: {en: "Puzzle", de: "Rätsel"}
kind-deal: {en: "Deal", de: "Spiel"}

new: {en: "Not begun", de: "Nicht begonnen"}
begun: {en: "Begun", de: "Begonnen"}
stuck: {en: "Stuck", de: "Hängt fest"}
done: {en: "Done", de: "Erledigt"}
given-up: {en: "Solution shown", de: "Lösung angesehen"}
begun-at: {en: "At step {step} of {total}", de: "Bei Schritt {step} von {total}"}
stuck-at: {en: "Stuck at step {step} of {total}", de: "Hängt bei Schritt {step} von {total}"}
at-trick: {en: "At trick {number}", de: "Beim {number}. Stich"}

wrong: {en: "{count} wrong", de: "{count} falsch"}
mistakes: {en: "{count} {count:mistake|mistakes}", de: "{count} Fehler"}
shown: {en: "{count} {count:solution|solutions} shown", de: "{count} {count:Lösung|Lösungen} angesehen"}
won: {en: "won", de: "gewonnen"}
lost: {en: "lost", de: "verloren"}
helped: {en: "with help", de: "mit Hilfe"}
late: {en: "late", de: "verspätet"}
overdue: {en: "overdue", de: "überfällig"}
"yes": {en: "yes", de: "ja"}

column-name: {en: "Name", de: "Name"}
column-task: {en: "Task", de: "Aufgabe"}
column-kind: {en: "Kind", de: "Art"}
column-due: {en: "Due", de: "Fällig"}
column-state: {en: "State", de: "Stand"}
column-step: {en: "At step or trick", de: "Bei Schritt oder Stich"}
column-wrong: {en: "Wrong answers or mistakes", de: "Fehler"}
column-shown: {en: "Solutions shown", de: "Lösungen angesehen"}
column-late: {en: "Late", de: "Verspätet"}
column-outcome: {en: "Outcome", de: "Ausgang"}
column-helped: {en: "With help", de: "Mit Hilfe"}
column-misconceptions: {en: "Misconceptions", de: "Irrtümer"}

match: {en: "Unfinished matches", de: "Angefangene Partien"}
exam: {en: "Unfinished exams", de: "Angefangene Prüfungen"}
practice: {en: "Unfinished deals", de: "Angefangene Spiele"}
go-on: {en: "Go on", de: "Weiterspielen"}
more: {en: "Show more", de: "Mehr zeigen"}
score: {en: "your score: {total:signed}", de: "dein Stand: {total:signed}"}
trick: {en: "trick {number}", de: "{number}. Stich"}

give-up: {en: "Give up", de: "Aufgeben"}
give-up-match:
  en: "Give up this match for good? Its finished games stay under “Progress”."
  de: "Diese Partie endgültig aufgeben? Ihre fertigen Spiele bleiben unter „Bilanz“."
give-up-exam:
  en: "Give up this exam for good? It counts as neither passed nor failed."
  de: "Diese Prüfung endgültig aufgeben? Sie zählt weder als bestanden noch als nicht bestanden."
give-up-practice: {en: "Give up this deal for good?", de: "Dieses Spiel endgültig aufgeben?"}
confirm: {en: "Yes, give it up", de: "Ja, aufgeben"}

# What `check` says about a question on the felt, or one that the coach grades.

fault: {en: "{why} {mend}", de: "{why} {mend}"}
at-step: {en: "Step {number}: {why}", de: "Schritt {number}: {why}"}
missing: {en: "This question has no proof yet.", de: "Zu dieser Frage fehlt noch der Nachweis."}
write: {en: "Write this line: {line}", de: "Schreib diese Zeile: {line}"}
undecided:
  en: "The coach cannot settle on an answer that is offered here. Choose a clearer position."
  de: "Der Trainer kann sich hier auf keine angebotene Antwort festlegen. Nimm eine klarere Stellung."
stale:
  en: "The proof names “{name}”, which is not offered here. Delete the proof, and `check` prints a new one."
  de: "Der Nachweis nennt „{name}“, was hier nicht zur Wahl steht. Lösch ihn, dann gibt `check` einen neuen aus."
not-best:
  en: "The proof recommends “{name}”, but the coach finds something better."
  de: "Der Nachweis empfiehlt „{name}“, aber der Trainer findet Besseres."
not-worse:
  en: "The proof makes “{name}” wrong, but the coach does not find it worse."
  de: "Laut Nachweis ist „{name}“ falsch, aber der Trainer findet es nicht schlechter."
not-as-good:
  en: "The proof calls “{name}” good, but the coach finds it clearly worse."
  de: "Laut Nachweis ist „{name}“ gut, aber der Trainer findet es klar schlechter."
other-chance:
  en: "The coach gives “{name}” another chance than the proof does: {win} in 100."
  de: "Der Trainer gibt „{name}“ eine andere Chance als der Nachweis: {win} von 100."
other-hint:
  en: "A hint would give “{name}” here, which the proof does not call good."
  de: "Ein Tipp würde hier „{name}“ raten, und das ist laut Nachweis nicht gut."
review-objects:
  en: "The proof calls “{name}” good, but a review would not."
  de: "Laut Nachweis ist „{name}“ gut, eine Analyse sähe das aber anders."
review-accepts:
  en: "The proof makes “{name}” wrong, but a review would call it good."
  de: "Laut Nachweis ist „{name}“ falsch, eine Analyse fände es aber gut."
leaves-a-convention:
  en: "“{name}” leaves a convention of the course. If the text says why, add “reasoned: true” to the proof."
  de: "„{name}“ weicht von einer Faustregel des Kurses ab. Sagt der Text, warum, dann ergänze „reasoned: true“ im Nachweis."
fails-people:
  en: "Among people the answer’s lead is {lead:signed}, which is too little."
  de: "Gegen menschliches Spiel beträgt der Vorsprung der Antwort {lead:signed}, und das ist zu wenig."
fails-strong:
  en: "Against strong play the answer’s lead is {lead:signed}, which is too little."
  de: "Gegen starkes Spiel beträgt der Vorsprung der Antwort {lead:signed}, und das ist zu wenig."
fails-any:
  en: "If nothing is read into the bids and the play, the answer’s lead is {lead:signed}. If the text spells out the deduction, add “reasoned: true” to the proof."
  de: "Ohne Schlüsse aus Ansagen und Spiel beträgt der Vorsprung der Antwort {lead:signed}. Erklärt der Text den Schluss, dann ergänze „reasoned: true“ im Nachweis."
fails-solved:
  en: "In deals that are drawn blindly and solved with open cards, the answer’s lead is {lead:signed}. If the text spells out a deduction, add “reasoned: true” to the proof."
  de: "In blind gezogenen, offen gelösten Verteilungen beträgt der Vorsprung der Antwort {lead:signed}. Erklärt der Text einen Schluss, dann ergänze „reasoned: true“ im Nachweis."
no-point:
  en: "No answer is clearly worse than the best, so there is nothing to learn here."
  de: "Keine Antwort ist klar schlechter als die beste, hier gibt es also nichts zu lernen."
no-choice: {en: "The learner has no choice here.", de: "Hier gibt es nichts zu entscheiden."}
not-asked:
  en: "This seat is not asked that question here."
  de: "Dieser Platz wird hier nicht danach gefragt."
not-for-points:
  en: "This question needs a game in which two sides play for points."
  de: "Diese Frage braucht ein Spiel, in dem zwei Parteien um Augen spielen."
too-many-steps:
  en: "The deal is over before this step."
  de: "Das Spiel ist vor diesem Schritt zu Ende."
needs-declarers-lead:
  en: "For this question, the declarer or his partner must be on lead."
  de: "Für diese Frage muss der Spielmacher oder sein Partner ausspielen."
needs-defenders-lead:
  en: "For this question, a defender must be on lead."
  de: "Für diese Frage muss ein Gegenspieler ausspielen."
needs-best-follow:
  en: "For this question, the play must stop inside a trick."
  de: "Für diese Frage muss das Spiel mitten in einem Stich anhalten."
needs-best-defence:
  en: "For this question, it must be a defender’s turn."
  de: "Für diese Frage muss ein Gegenspieler an der Reihe sein."
needs-best-ending:
  en: "For this question, at most three tricks may be left."
  de: "Für diese Frage dürfen höchstens noch drei Stiche ausstehen."
needs-doubt:
  en: "For this question, the learner must not know the partner for certain."
  de: "Für diese Frage darf der Partner noch nicht sicher feststehen."
needs-sides:
  en: "For this question, the learner must know who is on his side, and all its points."
  de: "Für diese Frage muss feststehen, wer zur eigenen Partei gehört und wie viele Augen sie hat."
already-won:
  en: "The learner’s side already has the points that it needs."
  de: "Die eigene Partei hat die nötigen Augen schon."
needs-one-void:
  en: "For this question, exactly one other player must be known to lack that suit."
  de: "Für diese Frage muss genau ein anderer Spieler in der Farbe sicher frei sein."
needs-whole-trick:
  en: "For this question, the play must end with a whole trick."
  de: "Für diese Frage muss das Spiel nach einem ganzen Stich anhalten."
needs-last-seat:
  en: "For this question, the play must stop before the last card of a trick."
  de: "Für diese Frage muss das Spiel vor der letzten Karte eines Stichs anhalten."
needs-picker:
  en: "For this question, it must be the picker’s turn: the others cannot know what was buried."
  de: "Für diese Frage muss der Picker an der Reihe sein: Die anderen wissen nicht, was gedrückt ist."
needs-no-under:
  en: "For this question, the picker must not have gone under."
  de: "Für diese Frage darf der Picker keine Karte verdeckt abgelegt haben."

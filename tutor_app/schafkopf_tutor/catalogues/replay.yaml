# The review of one deal.

open: {en: "Review this deal", de: "Nachbesprechen"}
to-games: {en: "All my games", de: "Alle meine Spiele"}
back-to-play: {en: "Back to the match", de: "Zurück zur Partie"}
back-to-friends: {en: "Back to the table", de: "Zurück zum Tisch"}
back-to-practice: {en: "Back to practice", de: "Zurück zum Üben"}
back-to-exam: {en: "Back to the exam", de: "Zurück zur Prüfung"}
back-to-bring: {en: "Bring another game", de: "Anderes Spiel mitbringen"}
no-such-deal:
  en: "Choose one of your games to review it."
  de: "Wähle eins deiner Spiele, um es nachzubesprechen."
unfinished:
  en: "This deal is not over yet. Play it to the end first, since a review shows all cards."
  de: "Dieses Spiel läuft noch. Spiel es erst zu Ende, denn die Nachbesprechung zeigt alle Karten."
withheld:
  en: "The exam is still waiting for your answer on this deal."
  de: "Die Prüfung wartet noch auf deine Antwort zu diesem Spiel."
impossible:
  en: "This deal cannot be reviewed. {why}"
  de: "Dieses Spiel lässt sich nicht nachbesprechen. {why}"
warming:
  en: "The coach is still warming up; the first time, that can take a minute. The grades will appear by themselves. You can step through the deal meanwhile."
  de: "Der Trainer wärmt sich noch auf; beim ersten Mal kann das eine Minute dauern. Die Bewertung erscheint von selbst. Du kannst das Spiel solange schon durchgehen."
working: {en: "The coach is going through your decisions …", de: "Der Trainer geht deine Entscheidungen durch …"}
share: {en: "Save or share this deal", de: "Spiel speichern oder teilen"}

# The summary

split: {en: "Was it you, or the cards?", de: "Lag es an dir oder an den Karten?"}
cards: {en: "Cards", de: "Karten"}
decisions: {en: "Decisions", de: "Deine Züge"}
luck: {en: "Luck", de: "Glück"}
result: {en: "Result", de: "Ergebnis"}
won-by-cards:
  en: "Mostly the cards: a hand like yours wins on average."
  de: "Vor allem an den Karten: So ein Blatt gewinnt im Schnitt."
won-by-luck:
  en: "Mostly luck: how the other cards lay, and how the others played them."
  de: "Vor allem am Glück: wie die übrigen Karten lagen und wie die anderen sie spielten."
lost-by-cards:
  en: "Mostly the cards: a hand like yours loses on average, even with the coach’s moves."
  de: "Vor allem an den Karten: So ein Blatt verliert im Schnitt, auch mit den Zügen des Trainers."
lost-by-decisions:
  en: "Mostly your decisions. The good news: those can be learned."
  de: "Vor allem an deinen Entscheidungen. Das Gute daran: Die kann man lernen."
lost-by-luck:
  en: "Mostly bad luck: how the other cards lay, and how the others played them."
  de: "Vor allem am Pech: wie die übrigen Karten lagen und wie die anderen sie spielten."
even: {en: "You neither won nor lost anything.", de: "Du hast nichts gewonnen und nichts verloren."}
no-result:
  en: "The result of this deal is not known, so it cannot be split. On average your decisions cost {lost}."
  de: "Das Ergebnis dieses Spiels ist nicht bekannt und lässt sich darum nicht aufteilen. Deine Entscheidungen kosten im Schnitt {lost}."
no-result-no-loss:
  en: "The result of this deal is not known, so it cannot be split. Your decisions cost nothing."
  de: "Das Ergebnis dieses Spiels ist nicht bekannt und lässt sich darum nicht aufteilen. Deine Entscheidungen haben nichts gekostet."
no-decisions: {en: "You had nothing to decide here.", de: "Hier hattest du nichts zu entscheiden."}
moments: {en: "What mattered", de: "Worauf es ankam"}
finest: {en: "Your best decision", de: "Deine beste Entscheidung"}
flawless:
  en: "{count:Your one decision was|All your decisions were} good."
  de: "{count:Deine einzige Entscheidung war|Alle deine Entscheidungen waren} gut."
flawless-after-bid:
  en: "Once the game was chosen, {count:your one decision was|all your decisions were} good."
  de: "Nach der Wahl des Spiels {count:war deine einzige Entscheidung|waren alle deine Entscheidungen} gut."
small-losses:
  en: "Small differences from the coach’s moves add up to {lost}."
  de: "Kleine Abweichungen von den Zügen des Trainers kosten zusammen {lost}."

# The chart

chart:
  en: "**Your chance of winning** after each of your moves, trick by trick. Click a point to go there."
  de: "**Deine Siegchance** nach jedem deiner Züge, Stich für Stich. Ein Klick auf einen Punkt führt dorthin."
chart-alt: {en: "Your chance of winning through the deal", de: "Deine Siegchance im Lauf des Spiels"}
point: {en: "{when} · {move}: {chance:percent}", de: "{when} · {move}: {chance:percent}"}
won: {en: "Won", de: "Gewonnen"}
lost: {en: "Lost", de: "Verloren"}
tick-doubling: {en: "Double", de: "Legen"}
tick-auction:
  en: "Bid"
  de: "Melden"
  american: {en: "Pick", de: "Aufnehmen"}
tick-offering: {en: "Offer", de: "Angebot"}
tick-taking: {en: "Take", de: "Nehmen"}
tick-giving-back: {en: "Swap", de: "Tausch"}
tick-announcing: {en: "Call", de: "Ansage"}
tick-burying: {en: "Bury", de: "Drücken"}
tick-under: {en: "Under", de: "Verdeckt"}
tick-kontra:
  en: "Kontra"
  de: "Kontra"
  american: {en: "Crack", de: "Kontra"}
tick-over: {en: "End", de: "Ende"}

# The table

open-cards: {en: "Open cards, with hindsight", de: "Offene Karten, im Nachhinein"}
earlier: {en: "« My move", de: "« Mein Zug"}
back: {en: "‹", de: "‹"}
forward: {en: "›", de: "›"}
later: {en: "My move »", de: "Mein Zug »"}
retry: {en: "Try again from here", de: "Ab hier noch mal spielen"}
retry-unknown:
  en: "If you try again, the unknown hands are dealt afresh to fit what you knew."
  de: "Wenn du noch mal spielst, werden die unbekannten Blätter neu verteilt, passend zu dem, was du wusstest."
your-move: {en: "{when}, your move: “{move}”", de: "{when}, dein Zug: „{move}“"}
what-if: {en: "{when}: what if “{move}” instead of “{made}”?", de: "{when}: Was wäre mit „{move}“ statt „{made}“?"}
play-it-out: {en: "Play it out on the board", de: "Auf dem Analysebrett weiterspielen"}
live:
  en: "Tap one of your cards to try it."
  de: "Tipp auf eine deiner Karten, um sie auszuprobieren."
forced: {en: "You had no choice here.", de: "Hier hattest du keine Wahl."}
too-little:
  en: "That is too little, or too uncertain, to count against you."
  de: "Das ist zu wenig oder zu unsicher, um es dir anzukreiden."
coach: {en: "The coach:", de: "Der Trainer:"}
coach-agrees: {en: "The coach does the same:", de: "Das macht auch der Trainer:"}
end: {en: "The end", de: "Ende"}
stops-here: {en: "The record stops here.", de: "Hier endet das Protokoll."}

how-title: {en: "How the coach grades", de: "Wie der Trainer bewertet"}
how:
  en: |-
    The coach sees only what you could know at that moment. It tries every move on many deals that fit, and compares what they pay on average.

    - An **inaccuracy** costs at least 6% of the game’s value, a **mistake** a fifth, a **blunder** two fifths. That is about 3, 10 and 20 points of win chance. A difference that may be chance counts as none.
    - **Cards** is what your hand was worth at your first turn. **Decisions** is what your moves gave away. **Luck** is the rest, including how well the others played.
    - In the chart, a dotted line leads up to the chance that the coach’s move had. After a pass, the chance is that in whichever game follows.
    - **Hindsight** shows what was possible with all cards open. You could not know that, so it never changes a grade.
  de: |-
    Der Trainer sieht nur, was du in dem Moment wissen konntest. Er probiert jeden Zug an vielen passenden Verteilungen aus und vergleicht, was er im Schnitt einbringt.

    - **Ungenau** ist ein Zug, der mindestens 6 % des Spielwerts kostet; ein **Fehler** kostet ein Fünftel, ein **grober Fehler** zwei Fünftel. Das sind etwa 3, 10 und 20 Prozentpunkte Siegchance. Ein Unterschied, der Zufall sein kann, zählt nicht.
    - **Karten** ist der Wert deines Blatts, als du zum ersten Mal dran warst. **Deine Züge** ist, was du verschenkt hast. **Glück** ist der Rest, auch das gute oder schlechte Spiel der anderen.
    - Im Diagramm führt eine gepunktete Linie hinauf zur Chance, die der Zug des Trainers hatte. Nach einem „Weiter“ gilt die Chance für das Spiel, das dann kommt.
    - **Im Nachhinein** siehst du, was mit offenen Karten möglich war. Das konntest du nicht wissen, darum ändert es keine Bewertung.

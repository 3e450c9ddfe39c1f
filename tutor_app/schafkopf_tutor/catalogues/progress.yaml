title: {en: "Your games and progress", de: "Deine Spiele und Fortschritte"}
reviewing:
  en: "The coach is still going through {count} {count:deal|deals}. Finished deals appear here by themselves."
  de: "Der Trainer geht noch {count} {count:Spiel|Spiele} durch. Beendete Spiele erscheinen dann von selbst."
warming:
  en: "The coach is still warming up. Then it will go through {count} {count:deal|deals} of yours."
  de: "Der Trainer wärmt sich noch auf. Danach geht er {count} {count:Spiel|Spiele} von dir durch."

# The games

no-games:
  en: "No finished deal yet. Play one, and the coach will tell you whether it was you or the cards."
  de: "Du hast noch kein Spiel beendet. Spiel eins, dann sagt dir der Trainer, ob es an dir lag oder an den Karten."
to-play: {en: "Play a deal", de: "Ein Spiel spielen"}
games:
  en: "{count} {count:deal|deals}. Choose {count:it|one} to see its review."
  de: "{count} {count:Spiel|Spiele}. Ein Klick öffnet die Nachbesprechung."
newer: {en: "‹ Newer", de: "‹ Neuere"}
older: {en: "Older ›", de: "Ältere ›"}
as-declarer: {en: "{game}, as declarer", de: "{game}, als Spielmacher"}
as-picker: {en: "{game}, as picker", de: "{game}, als Picker"}
as-partner: {en: "{game}, as partner", de: "{game}, als Partner"}
as-defender: {en: "{game}, defending", de: "{game}, im Gegenspiel"}
mistakes: {en: "{count} {count:mistake|mistakes}", de: "{count} Fehler"}
no-mistake: {en: "No mistake", de: "Kein Fehler"}
no-decision: {en: "Nothing to decide", de: "Nichts zu entscheiden"}
bring-title: {en: "Played somewhere else?", de: "Woanders gespielt?"}
bring:
  en: "Enter a deal from last night, or load a file of games, and have it reviewed."
  de: "Gib ein Spiel von gestern Abend ein oder lade eine Datei mit Spielen, und lass es nachbesprechen."

# At the table

playing: {en: "At the table", de: "Am Tisch"}
manner: {en: "Which deals?", de: "Welche Spiele?"}
unaided: {en: "On your own", de: "Ohne Hilfe"}
helped: {en: "With help", de: "Mit Hilfe"}
brought: {en: "Brought", de: "Mitgebracht"}
watched: {en: "Watched", de: "Zugeschaut"}
unaided-means:
  en: "Deals in which you used no hint, warning or undo, and saw no other hand."
  de: "Spiele ohne Tipp, Warnung oder Zurücknehmen, und ohne Blick in fremde Karten."
helped-means:
  en: "Deals with a hint, a warning, an undo, a bot’s thoughts or open hands, and second tries."
  de: "Spiele mit Tipp, Warnung, Zurücknehmen, Bot-Gedanken oder offenen Karten, und zweite Versuche."
brought-means: {en: "Deals that you brought from elsewhere.", de: "Spiele, die du mitgebracht hast."}

loss: {en: "Loss per decision", de: "Verlust pro Entscheidung"}
loss-axis: {en: "Your deals, in order", de: "Deine Spiele, der Reihe nach"}
loss-one: {en: "Deal {last}, {day}: {loss}", de: "Spiel {last}, {day}: {loss}"}
loss-several:
  en: "Deals {first} to {last}, until {day}: {loss}"
  de: "Spiele {first} bis {last}, bis {day}: {loss}"
loss-means:
  en: "How much of a game’s value an average decision of yours gives away. Lower is better, and the result of the deal plays no part."
  de: "So viel vom Spielwert verschenkst du mit einer Entscheidung im Schnitt. Je tiefer, desto besser; wie das Spiel ausging, zählt dabei nicht."
loss-empty:
  en: "Finish a few deals of this kind, and you will see here whether your decisions are getting better."
  de: "Spiel ein paar solche Spiele zu Ende, dann siehst du hier, ob deine Entscheidungen besser werden."

kinds: {en: "Your commonest mistakes", de: "Deine häufigsten Fehler"}
kind-deals:
  en: "{kind}: {count:the deal|the deals} and the lesson"
  de: "{kind}: {count:das Spiel|die Spiele} und die Lektion"
kinds-empty:
  en: "After a few deals you will see here what to work on, with the lesson for it."
  de: "Nach ein paar Spielen steht hier, woran du arbeiten kannst, mit der passenden Lektion."
kinds-none:
  en: "No mistake so far. Play on, perhaps against harder bots."
  de: "Bisher kein Fehler. Spiel weiter, vielleicht gegen stärkere Bots."
kind-judging-a-sauspiel: {en: "Whether to play a Sauspiel", de: "Sauspiel oder nicht"}
kind-judging-a-solo: {en: "Whether to play a Solo", de: "Solo oder nicht"}
kind-judging-a-wenz: {en: "Whether to play a Wenz", de: "Wenz oder nicht"}
kind-farbwenz-and-geier: {en: "Whether to play a Farbwenz or Geier", de: "Farbwenz oder Geier einschätzen"}
kind-which-sow: {en: "Which {ace} to call", de: "Die Wahl des Rufs"}
kind-doubling: {en: "Whether to double", de: "Legen oder nicht"}
kind-when-to-kontra: {en: "Whether to say Kontra", de: "Kontra oder nicht"}
kind-bettel: {en: "Bettel", de: "Bettel"}
kind-ramsch-and-pot: {en: "Cards in a Ramsch", de: "Karten im Ramsch"}
kind-muss-and-bock: {en: "What to play in a Muss", de: "Die Ansage im Muss-Spiel"}
kind-hochzeit: {en: "Offering or taking a Hochzeit", de: "Hochzeit anbieten oder annehmen"}
kind-endings: {en: "The last three tricks", de: "Die letzten drei Stiche"}
kind-defending-a-solo: {en: "Defending a Solo", de: "Gegenspiel im Solo"}
kind-defending-a-wenz: {en: "Defending a Wenz", de: "Gegenspiel im Wenz"}
kind-smearing-and-shedding: {en: "What to put on a trick", de: "Was du in den Stich gibst"}
kind-declarer-leads: {en: "Leading as declarer or partner", de: "Ausspielen als Spielmacher oder Partner"}
kind-seeking-the-sow: {en: "Leading while the partner is unknown", de: "Ausspielen, bevor gesucht ist"}
kind-counting-trumps: {en: "Leading as a defender", de: "Ausspielen im Gegenspiel"}
kind-sheepshead-picking: {en: "Picking, calling and burying", de: "Aufnehmen, rufen und drücken"}
kind-sheepshead-tactics: {en: "Cards in Sheepshead", de: "Karten im Sheepshead"}
kind-leasters-and-doublers: {en: "Cards in a leaster", de: "Karten im Leaster"}
kind-blitz: {en: "Whether to blitz", de: "Blitzen"}
kind-cracking-and-the-bump: {en: "Whether to crack", de: "Kontra im Sheepshead"}

results: {en: "Results by game and role", de: "Ergebnisse nach Spiel und Rolle"}
won-of: {en: "{won} of {of}", de: "{won} von {of}"}
results-empty:
  en: "Finish a deal of this kind to see which games you win, and in which role."
  de: "Spiel so ein Spiel zu Ende, dann siehst du, welche Spiele du gewinnst und in welcher Rolle."

trumps: {en: "Is the shuffle fair?", de: "Wird fair gemischt?"}
pack: {en: "{hand} of {deck} cards", de: "{hand} von {deck} Karten"}
trumps-axis: {en: "Trumps in the hand as dealt", de: "Trümpfe im gegebenen Blatt"}
trumps-yours: {en: "Your hands", de: "Deine Blätter"}
trumps-odds: {en: "Exact odds", de: "Exakte Wahrscheinlichkeit"}
trumps-means:
  en: "In {count} {count:hand|hands} of matches and exams, with or without help, you had {mean} trumps on average. A fair shuffle gives {expected}."
  de: "In {count} {count:Blatt|Blättern} aus Partien und Prüfungen, mit oder ohne Hilfe, hattest du im Schnitt {mean} Trümpfe. Faires Mischen ergibt {expected}."
trumps-ordinary: {en: "That is within chance.", de: "Das liegt im Rahmen des Zufalls."}
trumps-rare:
  en: "So large a gap is rare. See whether it lasts."
  de: "So ein großer Abstand ist selten. Schau, ob er bleibt."
trumps-empty:
  en: "Play a match, and compare the trumps you were dealt with the exact odds."
  de: "Spiel eine Partie und vergleiche deine Trümpfe mit der exakten Wahrscheinlichkeit."

# Lessons and puzzles

learning: {en: "Lessons and puzzles", de: "Lektionen und Rätsel"}
mastery: {en: "Mastery by skill", de: "So sitzen die Themen"}
due: {en: "due", de: "fällig"}
mastery-means:
  en: "Each bar starts at your share of right first answers in the lesson. A good repetition raises it; a poor one or a slip at the table lowers it."
  de: "Jeder Balken beginnt bei deinem Anteil richtiger erster Antworten in der Lektion. Gutes Wiederholen hebt ihn; schwaches oder ein Patzer am Tisch senkt ihn."
mastery-empty:
  en: "Finish a lesson, and its skill appears here."
  de: "Schaff eine Lektion, dann erscheint ihr Thema hier."
to-skills: {en: "Repeat what is due", de: "Fälliges wiederholen"}
rating: {en: "Puzzle rating", de: "Rätsel-Wertung"}
rating-axis: {en: "Puzzles tried", de: "Versuchte Rätsel"}
rating-means:
  en: "A new puzzle solved without a slip or a hint raises it, and a hard one most. Otherwise it falls."
  de: "Sie steigt, wenn du ein neues Rätsel ohne Patzer und Tipp löst, bei einem schweren am meisten. Sonst sinkt sie."
rating-empty:
  en: "Try a puzzle, and your rating starts here."
  de: "Versuch ein Rätsel, dann beginnt hier deine Wertung."

transfer: {en: "Your data", de: "Deine Daten"}

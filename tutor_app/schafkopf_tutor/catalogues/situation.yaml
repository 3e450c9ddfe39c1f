# The situations of the practice page: a title, and one line that says what to expect.

worth-sauspiel: {en: "A hand worth a Sauspiel", de: "Ein Blatt fürs Sauspiel"}
worth-sauspiel-means:
  en: "Say that you want to play, and call {ace:a} to find your partner."
  de: "Sag, dass du spielen möchtest, und ruf dir einen Partner."

called-sow: {en: "I hold the called {ace}", de: "Ich habe die Rufsau"}
called-sow-means:
  en: "You are the secret partner. Help the player who called you."
  de: "Du bist der geheime Partner. Hilf dem, der dich gerufen hat."

defend-sauspiel: {en: "Defend a Sauspiel", de: "Gegen ein Sauspiel"}
defend-sauspiel-means:
  en: "Two against two. Find out who is on your side."
  de: "Zwei gegen zwei. Finde heraus, wer zu dir gehört."

worth-wenz: {en: "A hand worth a Wenz", de: "Ein Blatt für den Wenz"}
worth-wenz-means:
  en: "You against three, and only the {unter:pl} are trumps."
  de: "Du gegen drei, und nur die {unter:pl} sind Trumpf."

worth-solo: {en: "A hand worth a Solo", de: "Ein Blatt fürs Solo"}
worth-solo-means:
  en: "You against three, with the trump suit of your choice."
  de: "Du gegen drei, mit der Trumpffarbe deiner Wahl."

defend-solo: {en: "Defend a Solo", de: "Gegen ein Solo"}
defend-solo-means:
  en: "Three against one. Together you need 60 points."
  de: "Drei gegen einen. Zusammen braucht ihr 60 Augen."

run-away: {en: "I may run away", de: "Ich darf davonlaufen"}
run-away-means:
  en: "You hold the called {ace} and three more of its suit, so you may lead a lower one."
  de: "Du hast die Rufsau und noch drei ihrer Farbe, darfst also eine kleinere ausspielen."

gesperrt: {en: "I am gesperrt", de: "Ich bin gesperrt"}
gesperrt-means:
  en: "Plenty of trumps, but no {ace} that you may call. What do you say?"
  de: "Viele Trümpfe, aber rufen kannst du nicht. Was sagst du?"

defend-wenz: {en: "Defend a Wenz", de: "Gegen einen Wenz"}
defend-wenz-means:
  en: "Three against one, and only four trumps in the deck."
  de: "Drei gegen einen, und es gibt nur vier Trümpfe."

worth-farbwenz: {en: "A hand worth a Farbwenz", de: "Ein Blatt für den Farbwenz"}
worth-farbwenz-means:
  en: "You against three. The {unter:pl} and one suit are trumps."
  de: "Du gegen drei. Die {unter:pl} und eine Farbe sind Trumpf."

worth-geier: {en: "A hand worth a Geier", de: "Ein Blatt für den Geier"}
worth-geier-means:
  en: "You against three, and only the {ober:pl} are trumps."
  de: "Du gegen drei, und nur die {ober:pl} sind Trumpf."

worth-farbgeier: {en: "A hand worth a Farbgeier", de: "Ein Blatt für den Farbgeier"}
worth-farbgeier-means:
  en: "You against three. The {ober:pl} and one suit are trumps."
  de: "Du gegen drei. Die {ober:pl} und eine Farbe sind Trumpf."

bettel: {en: "Play a Bettel", de: "Einen Bettel spielen"}
bettel-means:
  en: "No trumps, and you must not take a single trick."
  de: "Kein Trumpf, und du darfst keinen einzigen Stich machen."

muss: {en: "I must play", de: "Ich muss spielen"}
muss-means:
  en: "Everyone has passed, and you hold {EO}. Make the best of it."
  de: "Alle haben gepasst, und du hast {EO:acc}. Mach das Beste daraus."
ramsch: {en: "Play a Ramsch", de: "Einen Ramsch spielen"}
ramsch-means:
  en: "Everyone has passed. Whoever takes the most points loses."
  de: "Alle haben gepasst. Wer die meisten Augen bekommt, verliert."

worth-picking: {en: "A hand worth picking", de: "Ein Blatt zum Aufnehmen"}
worth-picking-means:
  en: "Take the two extra cards, put two away, and go for 61 points."
  de: "Nimm die zwei Extrakarten, leg zwei weg und hol 61 Augen."

partner: {en: "I am the partner", de: "Ich bin der Partner"}
partner-means:
  en: "You hold the partner’s card. Help the picker, who took the two extra cards."
  de: "Du hast die Karte des Partners. Hilf dem Picker, der aufgenommen hat."

against-picker: {en: "Against the picker", de: "Gegen den Picker"}
against-picker-means:
  en: "Another player took the two extra cards. Your side needs 60 points."
  de: "Ein anderer hat aufgenommen. Deine Partei braucht 60 Augen."

leaster: {en: "Play a leaster", de: "Einen Leaster spielen"}
leaster-means:
  en: "Nobody picked. Now the fewest points win."
  de: "Niemand hat aufgenommen. Jetzt gewinnt, wer die wenigsten Augen hat."

alone: {en: "Go alone", de: "Allein spielen"}
alone-means:
  en: "A hand so strong that you take on all four."
  de: "Ein so starkes Blatt, dass du es mit vier Gegnern aufnimmst."

under: {en: "Go under", de: "Verdeckt rufen"}
under-means:
  en: "You have no suit to call, so a face-down card stands in for one."
  de: "Du hast keine Farbe zum Rufen, also springt eine verdeckte Karte ein."

call-ten: {en: "Call a ten", de: "Eine Zehn rufen"}
call-ten-means:
  en: "You hold all three {ace:pl} that could be called, so a ten finds your partner."
  de: "Du hast alle drei rufbaren {ace:pl} selbst, also findet eine Zehn deinen Partner."

against-loner: {en: "Against a lone picker", de: "Gegen ein Alleinspiel"}
against-loner-means:
  en: "Four against one strong hand. Take at least a trick."
  de: "Vier gegen ein starkes Blatt. Macht wenigstens einen Stich."

own-jack: {en: "I picked with {JD}", de: "Aufgenommen mit {JD:dat}"}
own-jack-means:
  en: "You are your own partner, and nobody knows it yet."
  de: "Du bist dein eigener Partner, und noch weiß es niemand."

own-seven: {en: "I picked with {7D}", de: "Aufgenommen mit {7D:dat}"}
own-seven-means:
  en: "The partner’s card moves up to the next trump that you lack."
  de: "Partnerkarte wird der nächsthöhere Trumpf, der dir fehlt."

call-lower: {en: "No {ace} to call", de: "K{ace:a} zu rufen"}
call-lower-means:
  en: "You call the highest card that you lack in one of your suits."
  de: "Du rufst die höchste Karte, die dir in einer deiner Farben fehlt."

group-home: {en: "Home", de: "Start"}
group-learn: {en: "Learn", de: "Lernen"}
group-play: {en: "Play", de: "Spielen"}
group-pub: {en: "Pub", de: "Wirtshaus"}
home: {en: "Today", de: "Heute"}
learn: {en: "Lessons", de: "Lektionen"}
puzzles: {en: "Puzzles", de: "Rätsel"}
studies: {en: "Studies", de: "Studien"}
play: {en: "With bots", de: "Mit Bots"}
board: {en: "Analysis", de: "Analyse"}
friends: {en: "With friends", de: "Mit Freunden"}
practice: {en: "Practice", de: "Üben"}
progress: {en: "Progress", de: "Bilanz"}
review: {en: "Game review", de: "Nachbesprechung"}
bring: {en: "Bring a game", de: "Spiel mitbringen"}
pub: {en: "Bid", de: "Ansage"}
price: {en: "Price", de: "Preis"}
score: {en: "Score sheet", de: "Liste"}
table: {en: "My table", de: "Mein Tisch"}
lookup: {en: "Look up", de: "Wissen"}
exam: {en: "Exam", de: "Prüfung"}
class: {en: "Class", de: "Klasse"}
room: {en: "In the room", de: "Im Kursraum"}
code: {en: "Take your progress along", de: "Fortschritt mitnehmen"}
settings: {en: "Settings", de: "Einstellungen"}
language: {en: "Language · Sprache", de: "Sprache · Language"}
language-en: {en: "English", de: "English"}
language-de: {en: "Deutsch", de: "Deutsch"}
deck: {en: "Cards", de: "Karten"}
deck-usual: {en: "Usual for the game", de: "Wie im Spiel üblich"}
deck-german: {en: "Bavarian", de: "Bayerisch"}
deck-french: {en: "French ♣♠♥♦", de: "Französisch ♣♠♥♦"}
pace: {en: "Pace of the bots", de: "Tempo der Bots"}
pace-slow: {en: "Slow", de: "Gemütlich"}
pace-normal: {en: "Normal", de: "Normal"}
pace-fast: {en: "Fast", de: "Flott"}
bots: {en: "How well do the bots play?", de: "Wie gut spielen die Bots?"}
bots-easy: {en: "Easy", de: "Leicht"}
bots-normal: {en: "Normal", de: "Normal"}
bots-hard: {en: "Hard", de: "Schwer"}
profile: {en: "Who is learning?", de: "Wer lernt gerade?"}
first-profile: {en: "Me", de: "Ich"}
profile-name: {en: "Name", de: "Name"}
add-profile: {en: "Add a profile", de: "Profil anlegen"}
rename-profile: {en: "Rename mine", de: "Meins umbenennen"}
delete-profile: {en: "Delete mine", de: "Meins löschen"}
delete-sure:
  en: "Delete the profile “{name}” for good?"
  de: "Das Profil „{name}“ endgültig löschen?"
delete-keep: {en: "Keep it", de: "Behalten"}
delete-really: {en: "Delete for good", de: "Endgültig löschen"}
profile-gone:
  en: "The profile that this window showed has been deleted. Choose one to go on."
  de: "Das Profil aus diesem Fenster wurde gelöscht. Wähl eins aus, um weiterzumachen."
replaced:
  en: "This browser was signed in or out elsewhere, so this window shows other progress now."
  de: "Dieser Browser wurde woanders an- oder abgemeldet. Darum zeigt dieses Fenster jetzt einen anderen Fortschritt."
guest: {en: "Guest", de: "Gast"}
guest-here:
  en: "You are here as a guest. Looking for your profiles?"
  de: "Du bist als Gast hier. Suchst du deine Profile?"
owner-how:
  en: "If you started this app, they are all still there: open the private link that the terminal shows, or paste it here. This browser then remembers you. A guest has progress of their own."
  de: "Wenn du die App gestartet hast, sind sie alle noch da: Öffne den privaten Link aus dem Terminal, oder füg ihn hier ein. Danach kennt dich dieser Browser. Gäste haben ihren eigenen Fortschritt."
owner-link: {en: "Private link", de: "Privater Link"}
owner-open: {en: "Open my profiles", de: "Meine Profile öffnen"}
fault:
  en: "Sorry, something went wrong here. Your progress is saved. Please reload the page."
  de: "Entschuldige, hier ist etwas schiefgegangen. Dein Fortschritt ist gespeichert. Bitte lade die Seite neu."

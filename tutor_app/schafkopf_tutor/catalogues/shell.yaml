home: {en: "Home", de: "Start"}
learn: {en: "Learn", de: "Lernen"}
puzzles: {en: "Puzzles", de: "Rätsel"}
play: {en: "Play", de: "Spielen"}
practice: {en: "Practice", de: "Üben"}
progress: {en: "Progress", de: "Bilanz"}
review: {en: "Game review", de: "Nachbesprechung"}
bring: {en: "Bring a game", de: "Spiel mitbringen"}
table: {en: "My table", de: "Mein Tisch"}
lookup: {en: "Look up", de: "Wissen"}
exam: {en: "Exam", de: "Prüfung"}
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
fault:
  en: "Sorry, something went wrong here. Your progress is saved. Please reload the page."
  de: "Entschuldige, hier ist etwas schiefgegangen. Dein Fortschritt ist gespeichert. Bitte lade die Seite neu."

# Around every question.

confirm: {en: "Check", de: "Prüfen"}
none: {en: "None", de: "Keine"}
say-yes: {en: "Yes", de: "Ja"}
say-no: {en: "No", de: "Nein"}
name: {en: "{who}", de: "{who}"}
figure: {en: "{figure}", de: "{figure}"}
your-hand: {en: "Your hand", de: "Dein Blatt"}
partners-hand: {en: "Your partner’s hand", de: "Das Blatt deines Partners"}
right: {en: "Right!", de: "Richtig!"}
not-yet: {en: "Not quite.", de: "Nicht ganz."}
several-causes:
  en: "Different slips can lead to this answer. Check each:\n{causes}"
  de: "Zu dieser Antwort können verschiedene Fehler führen. Prüf jeden Punkt:\n{causes}"
cause: {en: "{number}. {reply}", de: "{number}. {reply}"}
two-lines: {en: "{first}\n{second}", de: "{first}\n{second}"}
solution: {en: "Solution:", de: "Lösung:"}
hint: {en: "Hint", de: "Tipp"}
next-hint: {en: "Another hint", de: "Noch ein Tipp"}
hint-number: {en: "Hint {number}:", de: "Tipp {number}:"}
reveal: {en: "Show the solution", de: "Lösung zeigen"}
again: {en: "↻ Do it again", de: "↻ Noch einmal"}
change-a-card: {en: "Tap a card to change it.", de: "Tipp eine Karte an, um sie zu tauschen."}
take-instead: {en: "Which card instead of {card}?", de: "Welche Karte soll {card:acc} ersetzen?"}
cannot-be: {en: "That cannot happen.", de: "Das kann nicht vorkommen."}
reset: {en: "↻ Start over", de: "↻ Von vorn"}
led: {en: "Led this trick", de: "Hat ausgespielt"}

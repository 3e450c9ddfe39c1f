version: 1
id: not-my-idea
game: sheepshead
kind: rule
themes: [settling-up]
difficulty: medium
title:
  en: "Not my idea"
  de: "Meine Idee war das nicht"
story:
  en: "You were forced to pick, and called a partner. Together you scraped up two tricks."
  de: "Du musstest aufnehmen und hast einen Partner gerufen. Zusammen habt ihr zwei Stiche ergattert."
question:
  ask: share
  rules: sheepshead
  options: {all_pass: forced-pick}
  contract: call-AS
  points: 30
  tricks: 2
  traps: [partners-share-equally]
  nudge:
    en: "Is 30 enough to keep the share at 1? And how many shares are yours?"
    de: "Reichen 30, damit der Anteil bei 1 bleibt? Und wie viele Anteile sind deine?"
idea:
  en: "Being forced earns no discount. With 30 points a share is 2, and the picker pays two of them. One more point would have halved the loss."
  de: "Für den Zwang gibt es keinen Nachlass. Mit 30 Augen ist ein Anteil 2, und der Picker zahlt zwei davon. Ein Auge mehr hätte den Verlust halbiert."

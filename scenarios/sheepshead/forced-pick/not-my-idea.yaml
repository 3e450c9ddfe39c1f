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
origin:
  hands:
    - QC JS AD KD 9D 8D
    - QS JH JD 10C 8C 8H
    - 7D 9C AS 9S 9H 7H
    - QD KS 8S 7S AH KH
    - QH AC KC 7C 10S 10H
  blind: 10D JC
  declarer: 4
  bury: KC 10H
  play: >-
    9D JD 7D QD QH
    10S 8D QS AS 7S
    8H 9H KH 10D QC
    KD JH 9S 8S JC
    AC JS 8C 9C AH
    AD 10C 7H KS 7C
idea:
  en: "Being forced earns no discount. With 30 points a share is 2, and the picker pays two of them. One more point would have halved the loss."
  de: "Für den Zwang gibt es keinen Nachlass. Mit 30 Augen ist ein Anteil 2, und der Picker zahlt zwei davon. Ein Auge mehr hätte den Verlust halbiert."

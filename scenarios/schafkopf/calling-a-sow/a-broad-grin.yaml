version: 1
id: a-broad-grin
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
title:
  en: "A broad grin"
  de: "Ein breites Grinsen"
story:
  en: >-
    Sepp calls {EA}. Xaver, who sits opposite him, grins from ear to ear. No card has been played
    yet.
  de: >-
    Sepp ruft {EA:acc}. Xaver, der ihm gegenübersitzt, grinst über beide Ohren. Noch liegt keine
    Karte.
question:
  ask: partner
  contract: sauspiel-E
  hands:
    - GU H9 EA E8 GK G7 SZ S9
    - GO SO HA H8 H7 EK GA G9
    - EU HU SU GZ G8 SK S8 S7
    - EO HO HZ HK EZ E9 E7 SA
  declarer: 1
  seat: 0
  traps: [partner-sits-opposite]
  nudge:
    en: "Faces prove nothing. Look at the cards that you can see."
    de: "Gesichter beweisen nichts. Schau auf die Karten, die du sehen kannst."
idea:
  en: >-
    You hold {EA}, so you are Sepp’s partner, wherever you sit and whoever grins. For now you are
    the only one at the table who knows both sides. Keep a straight face.
  de: >-
    Du hast {EA:acc}, also bist du Sepps Partner, egal wo du sitzt und wer grinst. Vorerst kennst
    nur du am Tisch beide Parteien. Lass dir nichts anmerken.

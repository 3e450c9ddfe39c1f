version: 1
id: fat-chance
game: schafkopf
kind: rule
themes: [running-away]
difficulty: hard
title:
  en: "Free at last"
  de: "Endlich frei"
story:
  en: >-
    Your partner Resi has trumped, and you play last. {GA} would fit nicely on her trick, but it
    is the called card.
  de: >-
    Deine Partnerin Resi hat gestochen, und du sitzt hinten. {GA} würde gut in ihren Stich passen,
    ist aber die gerufene Karte.
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
    - SU H8 EK E9 GA GZ G9 G7
    - HZ HK H7 E8 GK SA SZ SK
    - EO SO EU HU HA EA EZ G8
    - GO HO GU H9 E7 S9 S8 S7
  declarer: 2
  play: >-
    G7 GK G8 E7
    SK HA S8
  traps: [sow-stays-bound, must-trump]
  nudge:
    en: "Look at the first trick again. What did you do there?"
    de: "Schau dir den ersten Stich noch einmal an. Was hast du da gemacht?"
idea:
  en: >-
    You ran away in the first trick, and that freed {GA} from all its duties, the ban on
    discarding too. You have no real {schellen:adj} card, so anything goes. This is the reward for
    running away: 11 points can go safely onto your partner’s trick.
  de: >-
    Im ersten Stich bist du davongelaufen. Damit ist {GA} alle Pflichten los, auch das
    Abwurfverbot. Du hast keine echte {schellen}-Karte, also ist alles erlaubt. Das ist der Lohn
    fürs Davonlaufen: 11 Augen wandern sicher in den Stich deiner Partnerin.

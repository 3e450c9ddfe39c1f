version: 1
id: the-know-all
game: schafkopf
kind: rule
themes: [running-away]
difficulty: easy
title:
  en: "The know-all"
  de: "Der Besserwisser"
story:
  en: >-
    Xaver calls {SA}, and you have it. “If you lead that suit, it has to be the called card,” says
    the man behind you. “Always.”
  de: >-
    Xaver ruft {SA:acc}, und du hast {SA:pron,acc}. „Wenn du die Farbe anspielst, dann nur mit der
    gerufenen Karte“, sagt der Mann hinter dir. „Immer.“
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
    - GU H8 EK G8 SA SK S9 S7
    - EO EU E9 E8 E7 GA GZ GK
    - SO HU SU H9 H7 EZ G7 S8
    - GO HO HA HZ HK EA G9 SZ
  declarer: 3
  traps: [no-running-away]
  nudge:
    en: "Count your {schellen:adj} cards."
    de: "Zähl deine {schellen}-Karten."
idea:
  en: >-
    Not always. With four or more cards of the called suit, {SA} included, you may lead a low one.
    That is *running away*. You have exactly four, so every card is allowed. It is worth knowing:
    with so many in your hand, an opponent is sure to have none and may trump.
    Run, and you risk a low card instead of {SA}, which need not fall after that.
  de: >-
    Nicht immer. Mit vier oder mehr Karten der gerufenen Farbe, {SA:acc} mitgezählt, darfst du eine
    kleine anspielen. Das heißt *davonlaufen*. Du hast genau vier, also ist jede Karte erlaubt.
    Gut zu wissen, denn bei so vielen ist sicher ein Gegner frei und darf stechen.
    Läufst du davon, riskierst du eine kleine Karte, und {SA} muss danach nicht mehr fallen.

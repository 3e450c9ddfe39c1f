version: 1
id: the-landlords-rule
game: schafkopf
kind: rule
themes: [running-away]
difficulty: hard
title:
  en: "The landlord’s rule"
  de: "Die Regel des Wirts"
story:
  en: >-
    This pub has a house rule: with four cards of the called suit, you may keep the called card
    back even when someone else leads the suit. Xaver leads it.
  de: >-
    In diesem Wirtshaus gilt eine Hausregel: Mit vier Karten der gerufenen Farbe darfst du die gerufene
    Karte auch dann zurückhalten, wenn ein anderer sucht. Xaver sucht.
question:
  ask: legal-cards
  rules: wirtshaus
  contract: sauspiel-G
  hands:
    - HU HA HZ EA EK G9 SK S9
    - GU HK H7 E9 GA GK G8 S8
    - EO GO SO EU H9 E7 G7 SA
    - HO SU H8 EZ E8 GZ SZ S7
  declarer: 2
  play: G9
  traps: [sow-may-hide]
  nudge:
    en: "The house rule is real. Do you meet its condition?"
    de: "Die Hausregel gilt wirklich. Erfüllst du ihre Bedingung?"
idea:
  en: >-
    Four of your cards show {gras}, but {GU} is a trump. With three real {gras:adj} cards the
    house rule does not help you, and {GA} must fall as anywhere else. Whenever a rule says “four
    of the suit”, count without {ober:pl} and {unter:pl}.
  de: >-
    Vier deiner Karten zeigen {gras}, aber {GU} ist Trumpf. Mit drei echten {gras}-Karten hilft
    dir die Hausregel nicht, und {GA} muss fallen wie überall. Wenn es „vier von der Farbe“ heißt,
    zähl immer ohne {ober:pl} und {unter:pl}.

version: 1
id: playing-it-safe
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
title:
  en: "Playing it safe"
  de: "Auf Nummer sicher"
story:
  en: "“Call where you are strong,” whispers an onlooker, and points at your {gras:adj} cards."
  de: "„Ruf da, wo du stark bist“, flüstert ein Kiebitz und zeigt auf deine {gras}-Karten."
question:
  ask: callable-sows
  hand: EO SO EU HZ H7 E9 GA GZ
  traps: [own-sow-can-be-called]
  nudge:
    en: "What is the call for? Who would answer it?"
    de: "Wozu ruft man überhaupt? Und wer würde sich melden?"
idea:
  en: >-
    The call finds you a partner, so it must name a card that someone else holds. {GA} is your
    own. {SO} is a trump and does not count as {schellen}. Only {E9}, your weakest card, opens a
    door: you may call {EA}.
  de: >-
    Der Ruf soll dir einen Partner bringen, also muss ein anderer die Karte haben. {GA:acc} hast
    du selbst. {SO} ist Trumpf und zählt nicht als {schellen}. Nur {E9}, deine schwächste Karte,
    hilft weiter: Du darfst {EA:acc} rufen.
origin:
  hands:
    - EO SO EU HZ H7 E9 GA GZ
    - HK H9 EA EK SZ SK S8 S7
    - HO GU HU HA E8 G9 G8 S9
    - GO SU H8 EZ E7 GK G7 SA

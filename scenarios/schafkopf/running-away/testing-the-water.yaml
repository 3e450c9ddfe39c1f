version: 1
id: testing-the-water
game: schafkopf
kind: rule
themes: [running-away]
difficulty: easy
title:
  en: "Testing the water"
  de: "Erst mal vorfühlen"
story:
  en: >-
    Resi has called your {GA:bare}. You would like to send {G8} ahead, to see whether anybody
    trumps.
  de: >-
    Resi hat {GA:acc} gerufen, also dich. Du würdest gern {G8:acc} vorschicken und schauen, ob
    jemand sticht.
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
    - SO HK H7 E9 GA GZ G8 S9
    - EU SU HZ H9 EA GK SK S8
    - EO HO GU HA H8 EK E8 G7
    - GO HU EZ E7 G9 SA SZ S7
  declarer: 2
  traps: [run-away-with-fewer, sow-may-not-be-led]
  nudge:
    en: "Leading low from the called card needs a certain number of cards in the suit."
    de: "Wer die gerufene Farbe klein anspielen will, braucht eine bestimmte Zahl von Karten darin."
idea:
  en: >-
    Running away takes four cards of the suit, and you have three. So {G8} and {GZ} must wait. The
    card that looks most forbidden is fine: you may lead {GA} itself at any time, or any card of
    another suit.
  de: >-
    Zum Davonlaufen brauchst du vier Karten der Farbe, du hast drei. {G8} und {GZ} müssen also
    warten. Erlaubt ist dagegen, was am verbotensten aussieht. {GA:acc} selbst darfst du jederzeit
    ausspielen, und jede andere Farbe auch.

version: 1
id: family-photo
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: medium
title:
  en: "Family photo"
  de: "Familienfoto"
story:
  en: >-
    You play a Wenz, and five of your cards show {gras}. Line them up by strength before you lead.
  de: >-
    Du spielst einen Wenz, und fünf deiner Karten zeigen {gras}. Stell sie der Stärke nach auf,
    bevor du ausspielst.
question:
  ask: order
  contract: wenz
  declarer: 0
  cards: GO GK G9 GU GZ
  traps: [ober-is-always-trump, king-above-ten]
  nudge:
    en: "Just one of the five is a trump. Another has lost its usual job."
    de: "Nur eine der fünf ist Trumpf. Eine andere hat ihren gewohnten Posten verloren."
idea:
  en: >-
    {GU} is the only trump and beats the rest. In a Wenz {GO} goes back into its suit, between the
    king and the nine. And as in every side suit, the ten stands above the king.
  de: >-
    {GU} ist der einzige Trumpf und sticht alle anderen. {GO} rückt im Wenz in die Farbe zurück,
    zwischen König und Neun. Und wie in jeder Farbe steht die Zehn über dem König.
origin:
  hands:
    - EU GU EA GZ GK GO G9 SA
    - HU EK EO E9 GA H8 SK S8
    - EZ G8 G7 HA HK HO H7 S9
    - SU E8 E7 HZ H9 SZ SO S7
  declarer: 0

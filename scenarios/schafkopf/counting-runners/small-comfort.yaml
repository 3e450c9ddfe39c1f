version: 1
id: small-comfort
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
title:
  en: "Small comfort"
  de: "Schwacher Trost"
story:
  en: >-
    Your Solo has gone wrong, although you held the three top trumps. Surely they will not be held
    against you.
  de: >-
    Dein Solo ist schiefgegangen, trotz der drei höchsten Trümpfe. Die wird man dir ja wohl nicht
    auch noch anrechnen.
question:
  ask: price
  contract: solo-G
  hand: EO GO HO GA G9 G8 EK S9
  points: 55
  traps: [losers-runners-lapse]
  nudge:
    en: "Do runners reward the player who holds them, or raise the stakes?"
    de: "Belohnen Laufende den, der sie hat, oder erhöhen sie den Einsatz?"
idea:
  en: >-
    Runners make a game dearer, whoever holds them and whoever wins. The Solo costs 50, and your
    own three runners add 30. You pay 80 to each opponent. A strong hand that loses is an
    expensive one.
  de: >-
    Laufende machen ein Spiel teurer, egal wer sie hat und wer gewinnt. Das Solo kostet 50, deine
    eigenen drei Laufenden kommen mit 30 dazu. Du zahlst jedem Gegner 80. Wer mit starken Karten
    verliert, verliert teuer.
origin:
  hands:
    - GU HU GZ G7 EZ HZ S8 S7
    - EO GO HO GA G9 G8 EK S9
    - SU EA E8 E7 HA H9 H7 SK
    - SO EU GK E9 HK H8 SA SZ
  declarer: 1
  play: >-
    S7 S9 SK SA
    SZ S8 EK EA
    H8 HZ GA H7
    EO SU GK G7
    GO E7 EU HU
    HO E8 SO GU
    G8 HA HK GZ
    EZ G9 H9 E9

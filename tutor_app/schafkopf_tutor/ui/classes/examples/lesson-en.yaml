# Change this file in any plain text editor, and upload it to your class.
# A card is its suit (E, G, H or S) and then A, Z, K, O, U, 9, 8 or 7.
# The manual's page docs/teachers/lessons.md explains every key.
version: 1
id: who-takes-the-trick  # Give each lesson an id of its own.
language: en
title: Who takes the trick?
summary: Trumps beat the suit led.
cover: EA H7 SU
cells:
  - id: top-trumps
    say: Nothing beats {EO}.
    show: EO GO HO SO
  - id: predict
    ask: trick-winner  # The app works out the answer, the hints and the replies.
    trick: EA H7 EK SU
    then: "Remember: two points can beat eleven."
  - id: practise
    drill: trick-winner  # Fresh cards for each pupil.
    rounds: 3

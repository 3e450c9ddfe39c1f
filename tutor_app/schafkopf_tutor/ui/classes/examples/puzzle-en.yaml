# Change this file in any plain text editor, and upload it to your class.
# A card is its suit (E, G, H or S) and then A, Z, K, O, U, 9, 8 or 7.
# The manual's page docs/teachers/puzzles.md explains every key.
version: 1
id: partner-wanted  # Give each puzzle an id of its own.
language: en
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
title: Partner wanted
question:
  ask: callable-sows  # The app works out the answer.
  hand: EO GO GU HA H9 EK S8 S7
idea: "{GO} and {GU} are trumps, so you have no {gras:adj} card with which to call."

# Bearbeite diese Datei in einem einfachen Texteditor, und lade sie in deine Klasse hoch.
# Eine Karte ist ihre Farbe (E, G, H oder S) und dann A, Z, K, O, U, 9, 8 oder 7.
# Alle Angaben erklärt das Handbuch in docs/teachers/puzzles.md.
version: 1
id: partner-gesucht  # Gib jedem Rätsel eine eigene id.
language: de
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
title: Partner gesucht
question:
  ask: callable-sows  # Die Lösung ermittelt die App.
  hand: EO GO GU HA H9 EK S8 S7
idea: "{GO} und {GU} sind Trumpf. Du hast also keine {gras}-Karte, mit der du rufen könntest."

# Bearbeite diese Datei in einem einfachen Texteditor, und lade sie in deine Klasse hoch.
# Eine Karte ist ihre Farbe (E, G, H oder S) und dann A, Z, K, O, U, 9, 8 oder 7.
# Alle Angaben erklärt das Handbuch in docs/teachers/lessons.md.
version: 1
id: wer-macht-den-stich  # Gib jeder Lektion eine eigene id.
language: de
title: Wer macht den Stich?
summary: Trumpf sticht die ausgespielte Farbe.
cover: EA H7 SU
cells:
  - id: hohe-truempfe
    say: Nichts sticht {EO:acc}.
    show: EO GO HO SO
  - id: vorhersagen
    ask: trick-winner  # Lösung, Tipps und Antworten ermittelt die App.
    trick: EA H7 EK SU
    then: "Merk dir: Zwei Augen können elf stechen."
  - id: ueben
    drill: trick-winner  # Neue Karten für jeden.
    rounds: 3

version: 1
id: a-quiet-partner
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
title:
  en: "A quiet partner"
  de: "Stiller Teilhaber"
story:
  en: >-
    You called without any {ober}, and lost. “Without four, that will cost you,” crows Xaver. Your
    partner Sepp clears his throat.
  de: >-
    Du hast ganz ohne {ober:pl} gerufen und verloren. „Ohne vier, das wird teuer“, jubelt Xaver.
    Dein Partner Sepp räuspert sich.
question:
  ask: runners
  contract: sauspiel-S
  hand: EU GU HU HA HZ H9 GA S9
  partner: GO H7 EK E8 G9 G8 SA S8
  traps: [only-the-declarer-runs]
  nudge:
    en: "Look at Sepp’s cards as well as your own."
    de: "Schau nicht nur in deine Karten, sondern auch in die von Sepp."
idea:
  en: >-
    The defenders’ row starts with {EO} and ends there, because Sepp holds {GO}. Your side is only
    “without one”, and a Sauspiel pays runners from three. Sepp’s one high trump saves each of you
    40.
  de: >-
    Die Reihe der Gegner beginnt mit {EO:dat} und ist da auch schon zu Ende, denn Sepp hat
    {GO:acc}. Ihr spielt nur „ohne einen“, und im Sauspiel zählen Laufende erst ab drei. Sepps
    einziger hoher Trumpf spart jedem von euch 40.
origin:
  hands:
    - EU GU HU HA HZ H9 GA S9
    - GO H7 EK E8 G9 G8 SA S8
    - EO SU HK H8 EA EZ E9 SZ
    - HO SO E7 GZ GK G7 SK S7
  declarer: 0

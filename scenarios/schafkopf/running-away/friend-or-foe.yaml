version: 1
id: friend-or-foe
game: schafkopf
kind: deduce
themes: [running-away]
difficulty: hard
title:
  en: "Friend or foe"
  de: "Freund oder Feind"
story:
  en: >-
    You called {EA}. Resi leads the suit and Xaver trumps. “So it’s Sepp,” mutters an onlooker.
    What is certain?
  de: >-
    Du hast {EA:acc} gerufen. Resi spielt die Farbe an, Xaver sticht. „Also der Sepp“, murmelt ein
    Kiebitz. Was steht fest?
question:
  ask: partner
  contract: sauspiel-E
  hands:
    - EU H9 EA EK E9 E7 GK S8
    - EO SU HZ GA G9 SK S9 S7
    - GO HO GU HA HK H7 E8 SA
    - SO HU H8 EZ GZ G8 G7 SZ
  declarer: 2
  play: E9 HZ
  seat: 2
  traps: [seeker-is-the-partner]
  nudge:
    en: "How many {eichel:adj} cards can Resi have been dealt?"
    de: "Wie viele {eichel}-Karten kann Resi bekommen haben?"
idea:
  en: >-
    Only Xaver is ruled out. You hold one of the six {eichel:adj} cards, so Resi may well have
    four and be running away. Or she is seeking, and Sepp has it. His card will settle it: if it
    is not {EA}, Resi is your partner.
  de: >-
    Nur Xaver scheidet aus. Du hast eine der sechs {eichel}-Karten, also kann Resi gut vier haben
    und davonlaufen. Oder sie sucht, und Sepp ist der Partner. Seine Karte entscheidet: Spielt er
    nicht {EA:acc}, spielt Resi mit dir.

version: 1
id: a-generous-gift
game: schafkopf
kind: deduce
themes: [calling-a-sow]
difficulty: medium
title:
  en: "A generous gift"
  de: "Ein großzügiges Geschenk"
story:
  en: >-
    You lead the top trump, and Resi drops {HA} on it: 11 points for you. What do you know for
    certain?
  de: >-
    Du spielst den höchsten Trumpf aus, und von Resi kommt {HA}: 11 Augen für dich. Was weißt
    du jetzt sicher?
question:
  ask: partner
  contract: sauspiel-E
  hands:
    - EO GO GU HK H9 E9 GA S8
    - HO SO HU H7 EA EZ SA SZ
    - HA E7 GK G9 G7 SK S9 S7
    - EU SU HZ H8 EK E8 GZ G8
  declarer: 0
  play: EO H7 HA H8
  seat: 0
  traps: [partner-sits-opposite]
  nudge:
    en: "Could a defender have had a reason to play that card?"
    de: "Könnte auch eine Gegenspielerin einen Grund für diese Karte haben?"
idea:
  en: >-
    Many points on your trick suggest a friend, but prove nothing. Resi had to follow with a
    trump, and {HA} may have been her only one. Any of the three can still hold {EA}. Treat a gift
    as a clue, and wait for proof.
  de: >-
    Viele Augen in deinem Stich sprechen für die Partnerin, beweisen aber nichts. Resi musste
    Trumpf zugeben, und vielleicht war {HA} ihr einziger. Alle drei können {EA:acc} noch haben.
    Nimm ein Geschenk als Hinweis, nicht als Beweis.

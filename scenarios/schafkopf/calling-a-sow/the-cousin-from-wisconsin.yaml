version: 1
id: the-cousin-from-wisconsin
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: hard
title:
  en: "The cousin from Wisconsin"
  de: "Der Vetter aus Wisconsin"
story:
  en: >-
    You called {GA} with {G7} alone. Your cousin, who plays Sheepshead, looks over your shoulder:
    “Careful, you have to keep that seven.”
  de: >-
    Du hast {GA:acc} gerufen und von der Farbe nur {G7:acc}. Dein Vetter, der Sheepshead spielt,
    schaut dir über die Schulter: „Vorsicht, die Sieben musst du behalten.“
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
    - H9 H7 EA EZ E7 GZ SA SZ
    - EO GO EU HU HK H8 EK G7
    - HO HA E9 GA GK G9 S9 S7
    - SO GU SU HZ E8 G8 SK S8
  declarer: 1
  play: SA
  traps: [must-trump]
  nudge:
    en: "At this table, who has duties in the called suit: the caller, the partner, or both?"
    de: >-
      Wer hat an diesem Tisch Pflichten in der gerufenen Farbe: der Spielmacher, der Partner oder beide?
idea:
  en: >-
    Your cousin is right in Sheepshead, but not in Schafkopf. Here the caller needs a card of the
    suit only at the moment of the call. You have no {schellen:adj} card and nobody has to trump,
    so all eight cards are allowed, even {G7}.
  de: >-
    Im Sheepshead hätte dein Vetter recht, im Schafkopf nicht. Hier brauchst du die Karte der
    gerufenen Farbe nur im Augenblick des Rufens. Du hast kein {schellen}, und stechen muss niemand. Also
    sind alle acht Karten erlaubt, sogar {G7}.

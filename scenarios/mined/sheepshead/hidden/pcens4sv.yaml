version: 1
id: pcens4sv
game: sheepshead
kind: hidden
themes: [which-lead]
difficulty: hard
rating: 1700
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - JH 8H 10H JC JS 9H
  - QC AD KH 10S 9S KD
  - QS 8C KS AS 8D 9D
  - QD 10D 8S JD 7H 7D
  - 9C QH 7C AC 10C KC
  blind: 7S AH
  declarer: 3
  bury: AH 7H
  play: 8H KH 8C 10D QH AC JH QC 8D 7S
  nudge:
    en: >-
      Count the cards of the called suit. How many can the others on your side hold?
    de: >-
      Zähl die Karten der gerufenen Farbe. Wie viele können deine Leute noch haben?
  proof:
    good: {10S: 81}
    poor: {9S: 12, AD: 5, KD: 4}
    lead: {rollouts: 37, solves: 35}
idea:
  en: >-
    Only {AS}, {KS} and {8S} are still out in the called suit. The partner has {ace:the}, and Resi must
    hold another. So at least one player on your side is out of {gras}, and will probably trump. Lead
    {10S} to put its points into that trick.


    {9S} leaves the same trick 10 points poorer. {10S} stays in your hand, and may well be lost later.
  de: >-
    Von der gerufenen Farbe fehlen nur noch {AS}, {KS} und {8S}. Der Partner hat die gerufene Karte, und
    Resi muss eine weitere haben. Also ist mindestens einer deiner Leute in {gras} frei und sticht wahrscheinlich.
    Spiel {10S:acc}, dann sind diese Augen dabei.


    Mit {9S:dat} hat derselbe Stich 10 Augen weniger. {10S} bleibt dir und geht später leicht verloren.

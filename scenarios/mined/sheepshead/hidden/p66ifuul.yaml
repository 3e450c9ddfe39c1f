version: 1
id: p66ifuul
game: sheepshead
kind: hidden
themes: [taking-the-trick]
difficulty: hard
rating: 1460
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - QS AD 9D QD 10S KS
  - 8H AS JD KC 9S 8D
  - QC 10C 8C QH JC KD
  - 7C 7D JS KH AH JH
  - AC 7S 10D 9C 8S 9H
  blind: 10H 7H
  declarer: 0
  bury: 10S 10H
  play: QD 8D QH 7D 10D 8C 7C 9C AD KC 9D JD KD JH AC AH 9H 7H 8H
  nudge:
    en: >-
      Do you know which side Sepp is on? How many tricks can you take without him?
    de: >-
      Weißt du, zu wem Sepp gehört? Wie viele Stiche machst du ohne ihn?
  proof:
    good: {JC: 100}
    poor: {10C: 36, QC: 35}
    lead: {rollouts: 14, solves: 9}
idea:
  en: >-
    Trump with {JC}, and you can probably take all three tricks. {QC} then draws {QS} and {JS}, unless
    one player holds both. After that {10C}, the last card of its suit, wins too.


    Adding {10C} now trusts Sepp. But he may hold {AS} and be Xaver’s partner, and then you give the other
    side 21 points.
  de: >-
    Stich mit {JC:dat}, dann machst du wohl alle drei Stiche. {QC} zieht danach {QS:acc} und {JS:acc},
    wenn nicht einer beide hat. Am Ende macht auch {10C} als letzte Karte der Farbe den Stich.


    Schmierst du jetzt {10C:acc}, verlässt du dich auf Sepp. Er kann aber {AS:acc} haben und Xavers Partner
    sein, und dann schenkst du der anderen Partei 21 Augen.

version: 1
id: p6elmtl5
game: sheepshead
kind: hidden
themes: [smearing]
difficulty: medium
rating: 1190
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - JD 10D AC QD 7H AD
  - 9C 8D KH 10S 9H KC
  - AS QS 9D JS 7D 7C
  - 7S KD 10C QC KS JC
  - JH 8S AH QH 9S 8C
  blind: 8H 10H
  declarer: 0
  bury: AC 10H
  play: JD 8D 7D KD JH QH 10D 10S QS JC AS 7S 8S AD 9C 7H 9H 9D
  nudge:
    en: >-
      Which card must Sepp play to this trick, and whose trick is it then?
    de: >-
      Welche Karte muss Sepp zugeben, und wem gehört der Stich dann?
  proof:
    good: {10C: 85}
    poor: {KS: 55, QC: 35}
    lead: {rollouts: 16, solves: 12}
idea:
  en: >-
    Vroni's trump already wins this trick: only Sepp is still to play, and he must hold the called {HA:bare}
    and play it. So schmear {EZ}. That brings your side to 49, and your top trump is still sure of another
    trick.


    With {EO} you spend that sure trick on one that is already yours. You are left with two fail cards,
    and your {ten:bare} will probably go to the other side.
  de: >-
    Vronis Trumpf macht diesen Stich schon: Nur Sepp kommt noch, und er muss {HA:acc} haben und zugeben,
    denn {HA:pron} ist gerufen. Also schmier {EZ:acc}. Damit habt ihr 49, und dein höchster Trumpf macht
    sicher noch einen Stich.


    Mit {EO:dat} verbrauchst du diesen Trumpf für einen Stich, der euch schon gehört. Dir bleiben zwei
    Fehlkarten, und {ten:the} geht wahrscheinlich an die andere Partei.

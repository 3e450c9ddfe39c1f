version: 1
id: pnypj6aa
game: sheepshead
kind: hidden
themes: [taking-the-trick]
difficulty: hard
rating: 1420
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - 9C 7H AS QD 8H 8D
  - KH AC KC 9D QS 10S
  - KS 9H 10H 10D 7D 7S
  - AD JH QC 8S 7C 10C
  - JC 8C JD JS AH QH
  blind: 9S KD
  declarer: 4
  bury: 9S AH
  play: 9C AC 10D 10C 8C 7S 8S KD AS 10S JD 8D 9D 7D JH 7C JS
  nudge:
    en: >-
      Vroni has already played. Will your last trump get a better chance?
    de: >-
      Vroni hat schon gespielt. Bekommt dein letzter Trumpf noch eine bessere Gelegenheit?
  proof:
    good: {QD: 87}
    poor: {8H: 70, 7H: 70}
    lead: {rollouts: 12, solves: 13}
idea:
  en: >-
    Overtrump with {QD}. Vroni has already played, so only Sepp could take the trick from your side. If
    he does not, Resi plays last and, being out of {eichel}, can add whatever points she has.


    {7H} leaves Vroni’s {JS:bare} on top. Resi would need a high trump to win the trick, instead of adding
    points. And with three higher trumps unseen, {QD} may well take no trick later.
  de: >-
    Überstich mit {QD:dat}. Vroni hat schon gespielt, also kann euch nur noch Sepp den Stich nehmen. Kommt
    er nicht darüber, kann Resi als Letzte schmieren, was sie hat, denn sie hat kein {eichel}.


    Nach {7H:dat} bleibt Vronis {JS:bare} vorn. Resi bräuchte einen hohen Trumpf für den Stich, statt
    zu schmieren. Und weil du drei höhere Trümpfe noch nicht gesehen hast, macht {QD} später womöglich
    gar keinen Stich.

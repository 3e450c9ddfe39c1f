version: 1
id: pbv2jj6p
game: sheepshead
kind: hidden
themes: [taking-the-trick]
difficulty: hard
rating: 1470
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - 9H JS JD QD AS 8H
  - 8D JH JC KD 8S KH
  - QH 10S AC 7S 7C KS
  - AH 10D 10H 7D 9D AD
  - QS 10C QC 8C 9C KC
  blind: 7H 9S
  declarer: 3
  bury: 10H 7H
  play: QD 8D QH 7D QS 8C JD 8S 7C AH JS
  nudge:
    en: >-
      Vroni keeps leading trumps. Whose side is she probably on, and what should this trick cost Resi?
    de: >-
      Vroni spielt immer wieder Trumpf. Zu wem gehört sie wohl, und was sollte dieser Stich Resi kosten?
  proof:
    good: {JC: 60}
    poor: {JH: 37, KD: 31}
    lead: {rollouts: 6, solves: 7}
idea:
  en: >-
    Vroni has led trumps twice, so she is probably the partner. Go over with {JC}. Only {QC} beats it:
    either your side takes the trick, or the other side must spend that card. Once it is gone, your {JH:bare}
    is the highest trump.


    With {KD} you let Vroni’s {JS:bare} stand. Resi can probably schmear {AD} or {10D} on it, and keep
    {QC} if she has it.
  de: >-
    Vroni hat zweimal Trumpf ausgespielt, ist also wohl die Partnerin. Geh mit {JC:dat} darüber. Höher
    ist nur {QC}: Entweder macht ihr den Stich, oder die andere Partei muss diese Karte hergeben. Ist
    sie weg, ist {JH} der höchste Trumpf.


    Mit {KD:dat} lässt du {JS:acc} stehen. Resi kann wahrscheinlich {AD:acc} oder {10D:acc} schmieren
    und {QC:acc} behalten, falls sie diese Karte hat.

version: 1
id: pt7yzdkc
game: schafkopf
kind: hidden
themes: [smearing]
difficulty: medium
rating: 1340
question:
  ask: hidden-card
  contract: solo-H
  hands:
  - E7 E9 S9 EO HO G9 EZ SK
  - EU SA H7 GK SZ HA HZ EA
  - GZ SU G7 EK S7 S8 E8 H8
  - GU SO HK G8 HU GO GA H9
  declarer: 3
  play: G9 GK G7 GA HU HO HA H8 E7 EA E8 HK GO EO HZ SU EZ
  nudge:
    en: >-
      Resi may want to throw a losing card on this trick. How do you make that expensive?
    de: >-
      Resi will hier vielleicht eine schwache Karte abwerfen. Wie machst du ihr das teuer?
  proof:
    good: {SA: 75, SZ: 74}
    poor: {EU: 3, H7: 3}
    lead: {rollouts: 6, solves: 8}
idea:
  en: >-
    Resi is out of {eichel} and plays last. If she still has a losing side card, she would like to throw
    it here. {SA} or {SZ} makes that expensive: she must trump or give up at least 20 points. You keep
    the other to add to the trick that her side card may lose.


    {H7} probably leaves the trick cheap enough for her to discard on. It also leaves {EU} without a guard
    against {SO}.
  de: >-
    Resi ist in {eichel} frei und sitzt hinten. Hat sie noch eine schwache Farbkarte, würde sie die gern
    hier abwerfen. Schmierst du {SA:acc} oder {SZ:acc}, wird das teuer für sie: Sie muss stechen oder
    mindestens 20 Augen hergeben. Verliert ihre Farbkarte später, kannst du noch einmal schmieren.


    Mit {H7:dat} bleibt der Stich wohl so billig, dass sie abwerfen kann. Außerdem steht {EU} dann ohne
    Schutz gegen {SO:acc}.

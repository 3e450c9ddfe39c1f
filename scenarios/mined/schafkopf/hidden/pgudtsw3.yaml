version: 1
id: pgudtsw3
game: schafkopf
kind: hidden
themes: [which-lead]
difficulty: medium
rating: 1310
question:
  ask: hidden-card
  contract: solo-G
  hands:
  - GO HO G7 H8 S9 S7 HU H7
  - G8 GK SZ GU EA S8 HK H9
  - SA GZ EO SO EU SU HA G9
  - EK SK E9 HZ E7 GA E8 EZ
  declarer: 2
  play: H7 H9 HA HZ EO GA G7 G8 SU EZ HU GU EA GZ E7 HO
  nudge:
    en: >-
      You have one sure trick to come. Which points should your side save for it?
    de: >-
      Ein Stich ist dir noch sicher. Welche Augen sollte deine Partei dafür aufheben?
  proof:
    good: {H8: 66}
    poor: {S7: 22, S9: 22, GO: 19}
    lead: {rollouts: 4, solves: 8}
idea:
  en: >-
    Your side has 40 points, and {GO} is sure of a trick. For that trick your side needs high cards to
    smear. Lead {H8}: only {HK} is left in that suit, so little is lost if Resi trumps.


    {SA} and {SZ} are both still out. After {S7}, your side may have to follow with one of them, and Resi
    will probably take the trick.
  de: >-
    Ihr habt 40 Augen, und {GO} macht sicher einen Stich. Dafür brauchen deine Leute etwas zum Schmieren.
    Spiel {H8:acc} aus: In der Farbe ist nur noch {HK} draußen, also ist wenig verloren, wenn Resi sticht.


    {SA} und {SZ} sind beide noch draußen. Nach {S7:dat} müssen deine Leute vielleicht eine dieser Karten
    zugeben, und den Stich macht wahrscheinlich Resi.

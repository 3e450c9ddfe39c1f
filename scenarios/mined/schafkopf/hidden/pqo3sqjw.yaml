version: 1
id: pqo3sqjw
game: schafkopf
kind: hidden
themes: [which-lead]
difficulty: hard
rating: 1460
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - SA HA G8 GU EO EZ GO HK
  - HZ SK HO E8 H7 EU E9 H8
  - EK G7 GK GZ SU S7 H9 S9
  - HU EA GA G9 S8 SO E7 SZ
  declarer: 0
  play: EO H7 H9 HU GO H8 SU SO HK HZ GZ E7 HO G7 G9 HA EU S7 S8 GU
  nudge:
    en: >-
      In which of your two suits do you know for certain which side has the highest card?
    de: >-
      In welcher deiner zwei Farben weißt du sicher, welche Partei die höchste Karte hat?
  proof:
    good: {SK: 51}
    poor: {E9: 36, E8: 36}
    lead: {rollouts: 8, solves: 20}
idea:
  en: >-
    Lead {SK}. No trumps are left, so the highest card of the suit wins. You have not seen {SA}, and the
    other defender may hold it. Then your side can take the trick, with your 4 points in it, and keep
    the lead.


    {E8} or {E9} is sure to lose the trick: {EA} was called and has not been played, so Xaver’s partner
    holds it. You would hand the other side the lead.
  de: >-
    Spiel {SK:acc} aus. Die Trümpfe sind weg, also macht die höchste Karte der Farbe den Stich. {SA} ist
    noch draußen, vielleicht beim anderen Gegenspieler. Dann könnt ihr den Stich samt deinen 4 Augen machen
    und am Ausspielen bleiben.


    Mit {E8:dat} oder {E9:dat} ist der Stich sicher weg. {EA} ist gerufen und noch nicht gefallen, steht
    also bei Xavers Partner. Danach spielt die andere Partei aus.

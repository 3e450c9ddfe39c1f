version: 1
id: p3udq5ea
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1040
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - EU GO GA G8 H9 EZ SO S8
  - SZ SK E9 H8 HZ HO S9 EO
  - GK G7 E8 EA SU GU GZ HK
  - HU EK H7 S7 HA E7 SA G9
  declarer: 0
  play: EU H8 SU H7 SO HO HK HA E9 EA E7 EZ GU HU H9 EO S9 GZ
  nudge:
    en: >-
      Sepp plays last. Which cards still out would beat Resi’s?
    de: >-
      Sepp sitzt hinten. Welche Karten, die noch draußen sind, stehen über Resis Karte?
  proof:
    good: {SA: 54}
    poor: {S7: 23}
    lead: {rollouts: 20, solves: 57}
idea:
  en: >-
    Take over with {SA}. Xaver has put {GZ} into the trick, and Sepp plays last. If Sepp still has {schellen},
    he must follow, and your side gets at least 21 points.


    {S7} leaves the trick to Resi’s {S9:bare}, which is too low to rely on. {SZ} and {SK} are both still
    out, and with either of them Sepp can take the trick and the lead.
  de: >-
    Geh mit {SA:dat} drüber. Xaver hat {GZ:acc} in den Stich gegeben, und Sepp sitzt hinten. Hat Sepp
    noch {schellen}, muss er zugeben, und ihr bekommt mindestens 21 Augen.


    Mit {S7:dat} verlässt du dich auf Resis {S9:bare}, und das ist zu wenig. {SZ} und {SK} sind noch draußen.
    Hat Sepp eine der beiden Karten, kann er den Stich machen und ausspielen.

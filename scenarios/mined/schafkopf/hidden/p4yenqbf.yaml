version: 1
id: p4yenqbf
game: schafkopf
kind: hidden
themes: [holding-back]
difficulty: hard
rating: 1460
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - EO EK HU GU GZ HZ EZ SZ
  - EU G7 E7 H8 GA HK S9 HA
  - SA H7 HO S8 H9 E8 S7 GO
  - E9 SK G8 G9 SO EA GK SU
  declarer: 2
  play: EK E7 E8 EA SO EO HA H7 EZ
  nudge:
    en: >-
      How many cards of the suit led are still out? Can both players after you follow?
    de: >-
      Wie viele Karten der ausgespielten Farbe fehlen noch? Können beide nach dir zugeben?
  proof:
    good: {S9: 21}
    poor: {G7: 8, EU: 7, GA: 1, HK: 4, H8: 4}
    lead: {rollouts: 8, solves: 17}
idea:
  en: >-
    {E9} is the only {eichel:adj} card still out. So Sepp or Resi has none, and will probably trump Xaver’s
    {EZ:bare}. Throw {S9}: it costs no points, and leaves you free to trump {schellen}.


    {GA} would probably give the other side 11 points. {gras} has not been led yet, so it may still take
    a trick of its own.
  de: >-
    In {eichel} fehlt nur noch {E9}. Also ist Sepp oder Resi frei und sticht wahrscheinlich Xavers {EZ:bare}.
    Wirf {S9:acc} ab: Das kostet keine Augen, und du kannst danach {schellen} stechen.


    Mit {GA:dat} schenkst du der anderen Partei wohl 11 Augen. {gras} wurde noch nicht ausgespielt, {GA}
    kann also noch selbst einen Stich machen.

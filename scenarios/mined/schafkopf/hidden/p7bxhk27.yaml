version: 1
id: p7bxhk27
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1660
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - GO EK SU S9 GU S7 SK E8
  - G9 HK HU HO HZ G7 HA SA
  - S8 E7 EA GA EU H8 H9 EZ
  - GK GZ SO SZ G8 H7 E9 EO
  declarer: 1
  play: S7 SA S8 SZ HU H8 H7 GU S9 G7 E7 G8 SK G9 H9
  nudge:
    en: >-
      Is this trick worth one of your two trumps?
    de: >-
      Ist dieser Stich einen deiner zwei Trümpfe wert?
  proof:
    good: {E9: 33}
    poor: {GK: 5, GZ: 2, SO: 3, EO: 1}
    lead: {rollouts: 14, solves: 10}
idea:
  en: >-
    The trick holds only 4 points, so throw {E9}. That leaves you out of {eichel}, with both trumps in
    hand. If that suit is led later, you can trump it.


    With {SO} you spend one of only two trumps on a trick of 7 points, and must still follow to {eichel}.
    You need those trumps for richer tricks.
  de: >-
    Im Stich liegen nur 4 Augen, also wirf {E9:acc} ab. Dann bist du in {eichel} frei und hast noch beide
    Trümpfe. Kommt die Farbe später, kannst du stechen.


    Mit {SO:dat} verbrauchst du einen von nur zwei Trümpfen für einen Stich mit 7 Augen und musst {eichel}
    weiter zugeben. Diese Trümpfe brauchst du für Stiche mit mehr Augen.

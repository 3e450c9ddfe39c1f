version: 1
id: pukps5tv
game: schafkopf
kind: open
themes: [winning-low]
difficulty: medium
rating: 1310
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - G8 S8 G7 GU GO H9 SU G9
  - SK SA SZ E7 SO EO E8 S7
  - H7 GA S9 EA HO HZ EZ H8
  - GZ EK HA E9 EU HK GK HU
  declarer: 2
  play: S8 SA S9 HA E9 H9 E7 EZ G7 E8 GA GK H7 HK
  target: 61
  nudge:
    en: >-
      Compare your trumps with Xaver's. Which could take the lead from him later?
    de: >-
      Vergleich deine Trümpfe mit denen von Xaver. Mit welchem kannst du ihm später das Ausspiel abnehmen?
  proof:
    lines:
    - GO EO SO HO HU SU H8 EU GU S7 GZ G8 SK HZ EA EK G9 SZ
    - GU EO SO HO HU GO G8 SK HZ GZ H8 EU SU S7 EK G9 SZ EA
    - SU SO EO HZ HU GO S7 H8 GZ GU G8 SZ HO EK EA EU G9 SK
    - SU SO EO HZ HU GO S7 H8 GZ G9 HO EU GU SZ EA EK G8 SK
    - SU SO EO HZ HU GO S7 H8 GZ G8 HO EU GU SZ EA EK G9 SK
    - SU SO EO HZ HU GU SK EA EU GO G8 S7 H8 GZ HO EK G9 SZ
    - SU SO EO HZ HU GU SK EA EU G9 EK GO S7 H8 G8 SZ HO GZ
    - SU SO EO HZ HU GU SK EA EU G9 EK G8 SZ HO H8 GZ GO S7
    - SU SO EO HZ HU GU SK EA EU G8 EK GO S7 H8 G9 SZ HO GZ
    - SU SO EO HZ HU GU SK EA EU G8 EK G9 SZ HO H8 GZ GO S7
idea:
  en: >-
    Sepp can take this trick whatever you play, so give it {SU}. Both trumps that you keep rank above
    Xaver's {HU:bare}. Whichever of them Sepp draws, you still have one that can take a trick or take
    over the lead from Xaver.


    Give up {GU}, and Sepp can win with {EO} and lead trump again. If you then beat Resi's {HO:bare},
    your last trump is below Xaver's. So he can be stuck on lead at the end, and have to play {EK} into
    Resi's {EA:bare}.
  de: >-
    Sepp kann diesen Stich immer nehmen, also gib {SU:acc} zu. Die beiden Trümpfe, die du behältst, stehen
    über {HU:dat} von Xaver. Welchen Sepp auch zieht: Dir bleibt einer, mit dem du einen Stich machen
    oder Xaver das Ausspiel abnehmen kannst.


    Gibst du {GU:acc} her, kann Sepp den Stich mit {EO:dat} nehmen und Trumpf nachspielen. Gehst du dann
    über {HO:acc} von Resi, steht dein letzter Trumpf unter dem von Xaver. Bleibt er so am Schluss am
    Ausspiel, muss er {EK:acc} bringen, und Resi hat {EA:acc}.

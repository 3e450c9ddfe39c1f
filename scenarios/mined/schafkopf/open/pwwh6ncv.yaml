version: 1
id: pwwh6ncv
game: schafkopf
kind: open
themes: [ducking]
difficulty: hard
rating: 1410
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - EO SZ S7 GK E9 HA S8 HZ
  - G8 SO E8 GO G9 HK EK GA
  - S9 GU G7 HO H8 GZ E7 EA
  - EU HU H9 SU EZ H7 SA SK
  declarer: 3
  play: E9 E8 EA EZ HO H7 HZ GO GA G7 H9 GK SU
  target: 61
  nudge:
    en: >-
      Who still plays after you, and which of them has the higher trump?
    de: >-
      Wer kommt noch nach dir, und wer von ihnen hat den höheren Trumpf?
  proof:
    lines:
    - EO HK H8 HA SO GU HU EK E7 EU S7 SK SZ G8 S9 S8 G9 GZ SA
    - HA SO H8 G8 GZ HU EO SZ HK S9 SK G9 E7 EU S7 SA S8 EK GU
    - HA SO H8 G8 GZ HU EO S8 HK S9 SK G9 E7 EU S7 SA SZ EK GU
    - HA SO H8 G8 GZ HU EO S7 HK S9 SK G9 E7 EU S8 SA SZ EK GU
    - HA SO H8 G8 GZ HU SZ EU EO HK GU S7 G9 S9 SA SK S8 EK E7
    - HA SO H8 G8 GZ HU S8 EU EO HK GU S7 G9 S9 SK SA SZ EK E7
    - HA SO H8 G8 GZ HU S7 EU EO HK GU S8 G9 S9 SK SA SZ EK E7
idea:
  en: >-
    Play {HA}. Sepp can take the trick with {SO}, since the other side has nothing higher, so your 11
    points are safe. You keep {EO} for a second trick, and Sepp can trump {schellen} with {HK} for a third.


    {EO} takes a trick that was your side’s anyway, and Sepp has to give up one of his two trumps under
    it. In the line below, your side’s trumps then take only two tricks instead of three.
  de: >-
    Gib {HA:acc} zu. Sepp kann den Stich mit {SO:dat} machen, denn die andere Partei hat nichts Höheres.
    Deine 11 Augen sind also sicher. Dir bleibt {EO} für einen zweiten Stich, und Sepp kann für einen
    dritten mit {HK:dat} {schellen} stechen.


    {EO} macht einen Stich, der euch ohnehin gehört, und Sepp muss einen seiner zwei Trümpfe zugeben.
    In der Folge unten machen eure Trümpfe dann nur zwei Stiche statt drei.

version: 1
id: pxtpzpb7
game: schafkopf
kind: open
themes: [forcing]
difficulty: hard
rating: 1450
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - GA GO GZ HK HZ EK E9 HA
  - H8 S9 H7 SO SZ GU SK G7
  - E7 E8 G9 SU SA HU EA GK
  - EO G8 H9 HO S8 EU S7 EZ
  declarer: 0
  play: HK H7 SU H9 HU EO HA H8 EZ E9 GU EA
  target: 61
  nudge:
    en: >-
      Your long suit loses the first trick. Which of its cards can you spare?
    de: >-
      Deine lange Farbe verliert den ersten Stich. Welche Karte davon kannst du entbehren?
  proof:
    lines:
    - SO G9 HO HZ G8 GA G7 GK GO S9 SA EU GZ SK E7 S7 EK SZ E8 S8
    - G7 GK G8 GA HZ SO E7 HO S7 EK S9 SA E8 S8 GZ SK G9 EU GO SZ
    - SZ SA S7 GA G9 G8 GZ G7 GO SO GK EU EK S9 E7 S8 HZ SK E8 HO
    - SK SA S7 GA G9 G8 GZ G7 EK SO E7 S8 S9 E8 HO HZ EU GO SZ GK
    - S9 SA S7 GA G9 G8 GZ G7 GO SO GK EU EK SZ E7 HO S8 HZ SK E8
    - S9 SA S7 GA G9 G8 GZ G7 GO SO GK EU EK SK E7 S8 HZ SZ E8 HO
idea:
  en: >-
    Sepp’s {SA:bare} beats any {schellen:adj} card, so give him the worthless {S9:bare}. You keep {SK}
    and {SZ}, and so have points to add if Resi later catches Xaver’s {HZ:bare}.


    {SK} gives away 4 points that you need. In the line below, Xaver puts you on lead with {EK}. Then
    only {S9} gets into Resi’s trick, and you end 1 point short.
  de: >-
    Sepps {SA:bare} steht in {schellen} über allem, also gib ihm nur {S9:acc}. Du behältst {SK:acc} und
    {SZ:acc} und hast so Augen für den Stich, wenn Resi später Xavers {HZ:bare} fängt.


    {SK} verschenkt 4 Augen, die ihr braucht. In der Folge unten bringt dich Xaver mit {EK:dat} ans Ausspielen.
    Dann kommt nur {S9} in Resis Stich, und euch fehlt 1 Auge.

version: 1
id: ptysqkqc
game: schafkopf
kind: open
themes: [ducking]
difficulty: medium
rating: 1110
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - SO S8 HK E8 GO HO EZ E9
  - SZ H8 E7 EA HU H7 S9 GA
  - SK GZ S7 SA EK EU HZ GU
  - EO HA GK SU H9 G7 G9 G8
  declarer: 0
  play: GO H7 HZ EO G7 HK GA GZ HO H8 GU H9 E8 EA EK HA G8
  target: 61
  nudge:
    en: >-
      Xaver is waiting to trump {SA}. What would let you do something about it?
    de: >-
      Xaver wartet darauf, {SA:acc} zu stechen. Wie kannst du etwas dagegen tun?
  proof:
    lines:
    - SO E7 SK S8 SZ SA SU G9 E9 HU S7 S9 EU GK EZ
    - EZ HU EU SA SU S8 SZ G9 SO E7 SK E9 S9 S7 GK
    - E9 HU EU SA SU S8 SZ G9 SO E7 SK EZ S9 S7 GK
    - S8 E7 S7 G9 SO S9 SK EZ HU EU GK SA SU E9 SZ
    - S8 E7 S7 G9 EZ S9 EU SA SU SO SZ E9 HU SK GK
    - S8 E7 S7 G9 EZ S9 EU SA SU E9 SZ GK SO HU SK
    - S8 E7 S7 G9 E9 SZ SK GK SO S9 EU EZ HU SA SU
    - S8 E7 S7 G9 E9 SZ SK GK EZ S9 EU SA SU SO HU
idea:
  en: >-
    Throw off {S8}. Xaver is out of {schellen} and is waiting to trump Resi’s {SA:bare}. Now you are out
    of the suit too, and can overtrump him with {SO}.


    {SO} now spends your only trump too soon: you can no longer overtrump Xaver. If you throw off {E9},
    you keep the trump, but still have to follow suit with {S8}.
  de: >-
    Wirf {S8:acc} ab. Xaver hat kein {schellen} und wartet darauf, Resis {SA:bare} zu stechen. Jetzt bist
    du auch frei und kannst ihn mit {SO:dat} überstechen.


    Nimmst du {SO:acc} gleich, ist dein einziger Trumpf zu früh weg: Du kannst Xaver nicht mehr überstechen.
    Wirfst du {E9:acc} ab, behältst du zwar den Trumpf, musst aber {S8:acc} zugeben.

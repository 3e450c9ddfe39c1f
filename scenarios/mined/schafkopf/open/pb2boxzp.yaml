version: 1
id: pb2boxzp
game: schafkopf
kind: open
themes: [taking-the-trick]
difficulty: medium
rating: 1110
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - SA H7 SZ E8 SU GZ EO GO
  - EK HA G9 SO HK H9 HU S8
  - G8 G7 S7 GK GA EZ EA HZ
  - E9 SK EU HO E7 H8 S9 GU
  declarer: 0
  play: EO H9 HZ H8 GO HK EA GU H7 HA S7 EU E7 E8 EK EZ G7
  target: 61
  nudge:
    en: >-
      Which card must Sepp play to this trick, and who can catch it?
    de: >-
      Welche Karte muss Sepp hier zugeben, und wer kann sie fangen?
  proof:
    lines:
    - HO GZ G9 E9 SU S8 GA SA HU G8 SK SO GK S9 SZ
    - HO GZ G9 SK SA S8 GA SZ HU G8 S9 SO GK E9 SU
    - HO GZ G9 S9 SA S8 GA SZ HU G8 SK SO GK E9 SU
    - E9 GZ G9 SA S8 GA S9 SZ HU G8 SK SO GK HO SU
    - SK GZ G9 SA S8 GA S9 SU HU G8 HO E9 SZ SO GK
    - S9 GZ G9 SA S8 GA SK SU HU G8 HO E9 SZ SO GK
idea:
  en: >-
    Trump with {HO}. Sepp must follow with {GZ}, his only card of the suit, and Resi must follow too,
    so only you can catch it. You can spare your trump: both of Resi’s are higher than Sepp’s {SU:bare}.


    If you throw off {E9}, Sepp wins with {GZ}. Saving {HO} gains nothing: it falls together with one
    of Resi’s trumps later.
  de: >-
    Stich mit {HO:dat}. Sepp muss {GZ:acc} zugeben, seine einzige Karte der Farbe, und auch Resi muss
    zugeben. Fangen kannst {GZ:pron,acc} also nur du. Deinen Trumpf kannst du entbehren: Resis Trümpfe
    stehen beide über {SU:dat}.


    Wirfst du {E9:acc} ab, macht Sepp den Stich mit {GZ:dat}. {HO:acc} aufzuheben bringt nichts, denn
    {HO:pron} fällt später mit einem von Resis Trümpfen zusammen.

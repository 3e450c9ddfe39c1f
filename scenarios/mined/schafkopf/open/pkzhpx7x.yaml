version: 1
id: pkzhpx7x
game: schafkopf
kind: open
themes: [escaping-schneider, what-to-keep]
difficulty: easy
rating: 920
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - S8 GK EO E7 SZ EA EU GU
  - G7 S7 HU HK E8 H8 HA S9
  - SA SU G8 H9 GO SO H7 GZ
  - EK GA EZ HO G9 HZ E9 SK
  declarer: 2
  play: GK G7 GZ GA HO EO HA H7 EA E8 H9 EZ GO HZ GU H8 SO SK EU
  target: 91
  nudge:
    en: >-
      Sepp has one more trump. Which of yours can stand up to it?
    de: >-
      Sepp hat noch einen Trumpf. Welcher von deinen kommt darüber?
  proof:
    lines:
    - HU SU EK E7 HK SA E9 S8 S7 G8 G9 SZ S9
    - HK SA EK S8 S9 G8 G9 E7 HU S7 SU E9 SZ
    - HK SA EK S8 S9 G8 G9 E7 S7 E9 SZ HU SU
    - HK SA EK S8 S7 G8 G9 E7 HU S9 SU E9 SZ
    - HK SA EK S8 S7 G8 G9 E7 S9 E9 SZ HU SU
idea:
  en: >-
    This trick is lost, so give {HK}. You keep {HU}, which beats Sepp’s last trump, {SU}. You can save
    it for a trick on which Xaver adds {SZ}.


    Giving {HU} saves 2 points now, but Sepp can draw {HK} with {SU}, and your side then takes no more
    tricks.
  de: >-
    Der Stich ist verloren, also gib {HK:acc} zu. Du behältst {HU:acc} und kommst damit über Sepps letzten
    Trumpf, {SU:acc}. Du kannst auf einen Stich warten, in den Xaver {SZ:acc} gibt.


    Mit {HU:dat} sparst du jetzt 2 Augen, aber Sepp kann dir {HK:acc} mit {SU:dat} ziehen, und dann macht
    ihr keinen Stich mehr.

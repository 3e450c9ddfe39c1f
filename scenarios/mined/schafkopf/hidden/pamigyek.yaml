version: 1
id: pamigyek
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: easy
rating: 910
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - SU H8 E7 GK GZ EO GA EU
  - EA S9 G8 HK S7 H9 SZ HA
  - SO GU G7 H7 SA SK HU G9
  - HO E9 S8 GO E8 EK HZ EZ
  declarer: 0
  play: EO HA H7 HZ SU H9 HU HO EZ E7 EA GU SA S8 H8 SZ GA G8 G7 GO E8 GK HK
  nudge:
    en: >-
      Count your side’s points. Would this trick be enough?
    de: >-
      Zähl eure Augen. Würde dieser Stich reichen?
  proof:
    good: {G9: 100}
    poor: {SO: 0, SK: 0}
    lead: {rollouts: 100, solves: 100}
idea:
  en: >-
    Discard {G9}. Your side has 44 points and needs 16, and this trick would bring only 11. {SO} is the
    highest trump, so it can wait for a bigger one. You are then out of {gras}, and can trump {GZ} if
    it is led.


    Overtrump with {SO} now, and you have 55 points and no trump. {EU} and {GZ} are probably Resi’s, and
    take the rest.
  de: >-
    Wirf {G9:acc} ab. Ihr habt 44 Augen und braucht noch 16, dieser Stich brächte aber nur 11. {SO} ist
    der höchste Trumpf und kann auf einen größeren warten. Du bist dann in {gras} frei und kannst {GZ:acc}
    stechen, falls {GZ:pron} ausgespielt wird.


    Überstichst du jetzt mit {SO:dat}, habt ihr 55 Augen, und dein Trumpf ist weg. {EU:acc} und {GZ:acc}
    hat wohl Resi, und damit macht sie den Rest.

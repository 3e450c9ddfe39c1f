version: 1
id: pp7b7d5g
game: schafkopf
kind: open
themes: [letting-a-friend-trump]
difficulty: medium
rating: 1080
question:
  ask: open-ending
  contract: solo-H
  hands:
  - G7 EA GK H7 EO HA E9 E7
  - G8 SO GZ HO HU H8 GO HK
  - S9 GA H9 SA HZ G9 SU EZ
  - S7 GU SK S8 EK EU E8 SZ
  declarer: 1
  play: EA HK EZ E8 GO H9 GU H7 HO HZ EU EO E7 H8 SU EK
  target: 61
  nudge:
    en: >-
      Xaver would like a trick with {GZ}. Who should have to open that suit?
    de: >-
      Xaver möchte mit {GZ:dat} einen Stich machen. Wer soll die Farbe anspielen müssen?
  proof:
    lines:
    - GA SZ GK G8 SA S7 G7 HU SO G9 S8 HA GZ S9 SK E9
    - G9 S7 G7 GZ SO S9 S8 HA G8 GA SZ GK SA SK E9 HU
    - SA S7 G7 HU SO GA S8 HA GZ G9 SK GK G8 S9 SZ E9
    - SA S7 G7 HU SO G9 S8 HA G8 GA SZ GK S9 SK E9 GZ
    - SA S7 G7 HU SO S9 S8 HA G8 GA SZ GK G9 SK E9 GZ
    - SA S7 G7 HU SO S9 S8 HA G8 G9 SZ GK E9 GZ GA SK
    - S9 S7 HA HU G8 GA SZ GK SA S8 G7 SO GZ G9 SK E9
    - S9 S7 HA HU G8 G9 SZ GK E9 GZ SA SK G7 SO GA S8
idea:
  en: >-
    Lead {SA} or {S9}, and leave {gras} to Xaver. If he has to open that suit himself, you play after
    him with {GA}, and can keep {GZ} from taking a trick.


    Any {gras:adj} lead of yours gives him that trick. On {G9} he wins with {GZ} at once. Under {GA} he
    plays {G8}, and {GZ} is then the highest of the suit.
  de: >-
    Spiel {SA:acc} oder {S9:acc} aus und überlass {gras} dem Xaver. Muss er die Farbe selbst anspielen,
    sitzt du mit {GA:dat} hinter ihm und kannst verhindern, dass {GZ} einen Stich macht.


    Spielst du {gras} an, schenkst du ihm diesen Stich. Auf {G9:acc} nimmt er gleich {GZ:acc}. Auf {GA:acc}
    gibt er {G8:acc} zu, und dann ist {GZ} die höchste Karte der Farbe.

version: 1
id: p432xzgh
game: schafkopf
kind: open
themes: [escaping-schneider, ducking]
difficulty: medium
rating: 1230
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - GK EA E7 SA S7 G9 SO H9
  - HU E8 S9 G7 EZ H7 GA EO
  - HZ G8 SZ EU GZ S8 H8 HK
  - GU SU GO HA EK SK HO E9
  declarer: 3
  play: SO H7 H8 HA H9 HU HK GU GO E7 EO HZ S9
  target: 91
  nudge:
    en: >-
      Resi has to take this trick. Which low cards will she have to lead later, and what should be waiting
      for them?
    de: >-
      Resi muss diesen Stich nehmen. Welche kleinen Karten muss sie später ausspielen, und was soll dann
      auf sie warten?
  proof:
    lines:
    - SZ SK SA G9 GA G8 SU HO GK G7 EU EK EA E8 GZ S7 EZ S8 E9
    - S8 SK SA S7 GA SZ SU HO GK G7 EU EK EA E8 GZ G9 EZ G8 E9
    - S8 SK SA S7 GA SZ SU HO GK G7 EU EK EA E8 G8 G9 EZ GZ E9
idea:
  en: >-
    Resi has to play {SA}, so give her only {S8}. You keep {SZ} and {GZ}, one over each of her low suits.
    Once Sepp’s trumps are gone, you can win the last trick whichever of those she saves, and Xaver can
    add {EZ}.


    If {SZ} goes now, Resi can save {S7} for the end. In the line below you throw {GZ} to keep {S8}, and
    the last trick brings only 10 points.
  de: >-
    Resi muss {SA:acc} zugeben, also gib ihr nur {S8:acc}. Mit {SZ:dat} und {GZ:dat} stehst du über ihren
    kleinen Karten beider Farben. Sind Sepps Trümpfe weg, kannst du den letzten Stich machen, egal welche
    davon sie aufhebt, und Xaver kann {EZ:acc} schmieren.


    Fällt {SZ} jetzt, kann Resi {S7:acc} bis zum Schluss aufheben. In der Folge unten wirfst du {GZ:acc}
    ab, um {S8:acc} zu halten, und der letzte Stich bringt nur 10 Augen.

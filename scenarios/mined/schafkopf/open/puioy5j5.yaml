version: 1
id: puioy5j5
game: schafkopf
kind: open
themes: [escaping-schneider, what-to-keep]
difficulty: easy
rating: 720
question:
  ask: open-ending
  contract: wenz
  hands:
  - SO SA SZ EU EA S8 SU E8
  - S7 H8 H7 HA G7 HO G9 GK
  - GO EK HK HU EO G8 E7 HZ
  - GA SK EZ GU S9 E9 GZ H9
  declarer: 0
  play: EU S7 HU GU EA G7 E7 E9 SA G9 G8 S9 SZ H7 GO SK SO H8 EO H9 S8 HO
  target: 91
  nudge:
    en: >-
      Your side gets just one more trick. What do you want to be free to play on it?
    de: >-
      Ihr bekommt nur noch einen Stich. Was willst du da hineingeben können?
  proof:
    lines:
    - EK GZ E8 HA HZ EZ GA SU GK HK
    - EK GZ E8 HA HK EZ GA SU GK HZ
    - HZ EZ E8 HA EK GA HK GZ SU GK
    - HK EZ E8 HA EK GA HZ GZ SU GK
idea:
  en: >-
    Your side gets just one trick, when Resi leads {E8}. Throw {EK}, so that you need not follow then.
    Sepp can win with {EZ}, while Xaver adds {HA} and you add {HZ}: 31 points.


    If you throw {HK}, Resi can lead {E8} at once, and you must follow with {EK}. The trick then brings
    at most 26 points.
  de: >-
    Ihr bekommt nur einen Stich, nämlich wenn Resi {E8:acc} bringt. Wirf {EK:acc} ab, damit du dann nicht
    zugeben musst. Sepp kann den Stich mit {EZ:dat} machen, und ihr könnt {HA:acc} und {HZ:acc} schmieren:
    31 Augen.


    Wirfst du {HK:acc} ab, kann Resi gleich {E8:acc} ausspielen, und du musst {EK:acc} zugeben. Dann bringt
    der Stich höchstens 26 Augen.

version: 1
id: ps4dqzau
game: schafkopf
kind: open
themes: [ducking]
difficulty: easy
rating: 930
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - EU EK GU EA S8 E7 S7 GA
  - H9 E9 SU SA EZ G8 GK H8
  - S9 EO G9 HO H7 E8 SK HA
  - SZ HK HZ GO SO G7 GZ HU
  declarer: 3
  play: S7 SA S9 SZ SU H7 HU GU GA G8 G9 G7 EA E9 E8 HZ SO EU H8 HO SK
  target: 61
  nudge:
    en: >-
      Resi can trump this trick too. What would you have to lead if you took it?
    de: >-
      Auch Resi kann hier stechen. Was müsstest du ausspielen, wenn du den Stich machst?
  proof:
    lines:
    - GO S8 EZ GZ E7 GK HA EO HK EK H9
    - HK S8 EZ GZ E7 GK HA EO GO EK H9
    - GZ S8 H9 EZ EO GO EK HA HK E7 GK
    - GZ S8 H9 EZ EO HK EK HA GO E7 GK
idea:
  en: >-
    Throw {GZ}. Sepp must follow suit, so Resi can trump and bring your {ten} home. You keep two trumps
    behind Xaver: the small one goes under {EO}, and {GO} catches {HA}.


    If you trump with {GO} or {HK}, you are on lead and still hold {GZ}. Xaver has only trumps left, and
    takes both remaining tricks, with your {ten} in them.
  de: >-
    Wirf {GZ:acc} ab. Sepp muss zugeben, also kann Resi stechen und deine {ten} heimbringen. Du behältst
    zwei Trümpfe hinter Xaver: Den kleinen gibst du auf {EO:acc} zu, und {GO} fängt {HA:acc}.


    Stichst du mit {GO:dat} oder {HK:dat}, musst du ausspielen und hast {GZ:acc} noch. Xaver hat nur noch
    Trumpf und macht beide letzten Stiche, samt deiner {ten}.

version: 1
id: pnftjajq
game: schafkopf
kind: open
themes: [escaping-schneider, letting-a-friend-trump]
difficulty: medium
rating: 1370
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - G7 S7 EU E9 H8 SO G8 HU
  - H7 HO EK GZ HK HZ GK GO
  - S8 EA HA E8 SK SU S9 H9
  - GU EO GA SZ E7 SA EZ G9
  declarer: 1
  play: E9 EK EA E7 SU GU H8 HO H7 H9 EO SO
  target: 91
  nudge:
    en: >-
      Xaver is waiting to trump your {gras}. How can you make him play before you?
    de: >-
      Xaver wartet darauf, dein {gras} zu stechen. Wie erreichst du, dass er vor dir dran ist?
  proof:
    lines:
    - EZ HU GO E8 GK S8 GA G7 SZ S7 HZ SK GZ HA G9 G8 S9 SA EU HK
    - EZ HU GO E8 GK S8 G9 G7 GZ HA GA G8 SK SZ S7 HZ HK S9 SA EU
    - GA G7 GK HA S8 SZ S7 HZ GO SK G9 HU GZ E8 EZ G8 HK S9 SA EU
    - G9 G7 GZ SK GK HA GA G8 S8 SZ S7 HZ GO E8 EZ HU HK S9 SA EU
    - SA S7 HZ SK GZ HA G9 G7 S8 SZ G8 HK GK E8 GA HU EU GO S9 EZ
    - SZ S7 HZ SK GZ HA G9 G7 S8 SA G8 HK GK E8 GA HU EU GO S9 EZ
idea:
  en: >-
    Lead {EZ}. Xaver must follow, Sepp trumps, and Resi needs {GO} to go over. Now she has to lead. If
    it is a trump, Sepp’s other trump catches {HA}. If it is {gras}, Xaver plays before you, and you give
    {GA} only if he has not trumped.


    Lead {GA} yourself, and Xaver trumps it with {HA}. Your side loses both chances at once.
  de: >-
    Spiel {EZ:acc} aus. Xaver muss zugeben, Sepp sticht, und Resi kommt nur mit {GO:dat} drüber. Jetzt
    muss sie ausspielen. Bringt sie Trumpf, fängt Sepp mit seinem zweiten Trumpf {HA:acc}. Bringt sie
    {gras}, ist Xaver vor dir dran, und du gibst {GA:acc} nur her, wenn er nicht gestochen hat.


    Spielst du {GA:acc} selbst aus, sticht Xaver mit {HA:dat}. Damit sind beide Chancen weg.

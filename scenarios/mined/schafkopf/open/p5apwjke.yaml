version: 1
id: p5apwjke
game: schafkopf
kind: open
themes: [which-trump]
difficulty: easy
rating: 980
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - HU G8 HA EU EK SO GO GZ
  - G9 S8 EZ GU H8 E7 GK GA
  - SA S9 EA S7 HZ G7 H7 E9
  - E8 HO SK H9 SU SZ EO HK
  declarer: 0
  kontras: [3]
  play: HU H8 H7 H9 EU GU HZ HO E8 EK E7 EA SA SK GZ S8 S7 SZ G8 GA
  target: 61
  nudge:
    en: >-
      Your top trump takes one trick. How can it catch Sepp’s most valuable card?
    de: >-
      Dein höchster Trumpf macht einen Stich. Wie fängst du damit Sepps wertvollste Karte?
  proof:
    lines:
    - EO SO EZ G7 HK HA G9 E9 GO GK S9 SU
    - SU SO G9 G7 GO GK E9 EO HK HA EZ S9
    - SU SO G9 G7 GO GK E9 HK HA EZ S9 EO
    - HK HA G9 G7 GO GK E9 SU SO EZ S9 EO
idea:
  en: >-
    Lead {SU}. It is too high for {HA}, so Sepp can only win with {SO} or {GO}, and must then lead. Now
    you play after him: save {EO} for the trick with {HA}, where Resi can add {EZ}.


    If you lead {EO}, Sepp can just give {SO}, and the trick is too small. If you lead {HK}, he can bring
    {HA} home at once.
  de: >-
    Spiel {SU:acc} aus. Mit {HA:dat} kommt Sepp nicht darüber, also braucht er für den Stich {SO:acc}
    oder {GO:acc} und muss dann ausspielen. Jetzt sitzt du hinter ihm: Heb {EO:acc} für den Stich auf,
    in dem {HA} fällt, dann kann Resi {EZ:acc} schmieren.


    Spielst du {EO:acc} aus, kann Sepp einfach {SO:acc} zugeben, und der Stich bringt zu wenig. Nach {HK:dat}
    kann er {HA:acc} gleich heimbringen.

version: 1
id: pb7o2fdr
game: schafkopf
kind: open
themes: [escaping-schneider, forcing]
difficulty: medium
rating: 1060
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - SA HA SU GU SO E8 H8 S8
  - EO GK GA G7 S7 EA HU EU
  - S9 E9 GZ EZ HO HZ SZ HK
  - EK SK H9 H7 G9 E7 GO G8
  declarer: 0
  play: SU EO HK H7 EU HZ GO H8 E7 E8 EA E9 HU HO H9 GU
  target: 91
  nudge:
    en: >-
      Who should open {schellen}, you or Resi?
    de: >-
      Wer soll {schellen} anspielen, du oder Resi?
  proof:
    lines:
    - EZ EK HA GA SA S7 SZ SK S8 G7 S9 G8 GZ G9 SO GK
    - EZ EK HA GA SA S7 S9 SK S8 G7 SZ G8 GZ G9 SO GK
    - GZ G8 S8 GA G7 S9 G9 HA SA S7 SZ SK SO GK EZ EK
    - SZ SK SA S7 S8 G7 S9 EK GZ G8 HA GA SO GK EZ G9
    - S9 SK S8 S7 G8 HA GA GZ SA GK SZ G9 SO G7 EZ EK
idea:
  en: >-
    Lead {EZ}. Resi has to trump, or the trick gets you out of Schneider. Sooner or later she must then
    open {schellen} herself. You still hold both cards of that suit, so the low one can go under her {SA:bare},
    and your {ten:bare} beats {S8}.


    Lead {S9}, and Resi can stay under with {S8}. Your side gets only 4 points, and {SZ} is left alone,
    to be beaten or trumped.
  de: >-
    Spiel {EZ:acc} aus. Resi muss stechen, sonst seid ihr aus dem Schneider. Früher oder später muss sie
    dann {schellen} selbst anspielen. Du hast noch beide Karten dieser Farbe: Die kleine gibst du auf
    {SA:acc} zu, und {ten:the} kommt über {S8:acc}.


    Spielst du {S9:acc} aus, kann Resi mit {S8:dat} darunter bleiben. Ihr bekommt nur 4 Augen, und {SZ}
    steht blank und geht verloren.

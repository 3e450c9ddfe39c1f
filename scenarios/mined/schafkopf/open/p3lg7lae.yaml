version: 1
id: p3lg7lae
game: schafkopf
kind: open
themes: [ducking]
difficulty: medium
rating: 1360
question:
  ask: open-ending
  contract: wenz
  hands:
  - G8 EO HO H7 H8 E8 S7 GU
  - E7 HK SA EZ G9 G7 GO S8
  - GZ HZ SK GA EA EK E9 GK
  - SZ HU SU EU SO H9 S9 HA
  declarer: 3
  play: G8 G7 GZ SU EU GU G9 E9 HA H7 HK HZ S9 S7
  target: 61
  nudge:
    en: >-
      Who takes this trick if you stay low? And what keeps Resi’s long suit in check?
    de: >-
      Wer macht den Stich, wenn du klein bleibst? Und was hält Resis lange Farbe auf?
  proof:
    lines:
    - SA SK S8 EK SZ E8 SO H8 E7 GK H9 HO EZ GA EO GO EA HU
    - S8 SK EA HU E8 EZ H9 HO SA GA H8 GO EK SO EO E7 GK SZ
    - S8 SK EA HU E8 E7 H9 HO EZ GA H8 SA EK SO EO GO GK SZ
idea:
  en: >-
    Play {S8}: Sepp takes the trick with {SK} anyway. You keep {SA}, and as long as you hold it, Resi
    cannot lead {SZ} or {SO} without losing the trick.


    If you play {SA} now, Sepp’s {SK:bare} falls under it. Your side has spent both on one trick, and
    Resi’s two {schellen:adj} cards are the highest left.
  de: >-
    Gib {S8:acc} zu: Den Stich macht Sepp ohnehin mit {SK:dat}. Du behältst {SA:acc}, und solange du {SA:pron,acc}
    hast, kann Resi weder {SZ:acc} noch {SO:acc} ausspielen, ohne den Stich zu verlieren.


    Nimmst du jetzt {SA:acc}, fällt {SK} darunter. Ihr habt beide Karten für einen Stich verbraucht, und
    Resis zwei Karten in {schellen} sind die höchsten.

version: 1
id: pblbvhfm
game: schafkopf
kind: open
themes: [ducking]
difficulty: medium
rating: 1000
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - G8 SU SA E7 SO GZ HA SK
  - G9 GA S9 EO S8 HO SZ EA
  - EU E9 H9 H7 HU S7 EZ GU
  - GO EK HK HZ G7 E8 H8 GK
  declarer: 2
  play: SO EO H7 H8 S8 S7 HZ SA E8 E7 EA E9 GA H9 G7 GZ HU
  target: 61
  nudge:
    en: >-
      Which card does Resi have to play to this trick?
    de: >-
      Welche Karte muss Resi in diesem Stich zugeben?
  proof:
    lines:
    - GO SU HO EK SK G9 EZ EU HK HA S9 GU GK G8 SZ
    - HK SU HO S9 GU GO SK EK G8 G9 EZ EU GK HA SZ
    - HK SU HO S9 GU EK SK EZ GO G8 SZ GK HA G9 EU
    - HK SU HO S9 GU GK SK EZ EK HA G9 G8 SZ EU GO
idea:
  en: >-
    Follow with {HK}. Resi has to play {HO}, her only trump, and that wins the trick anyway. You keep
    {GO}, the highest trump, for a second trick, on which Resi can smear {SZ}.


    Play {GO} now, and your side’s two best trumps fall on the same trick. The other side takes all the
    rest.
  de: >-
    Gib {HK:acc} zu. Resi muss ihren einzigen Trumpf spielen, {HO:acc}, und macht damit ohnehin den Stich.
    Du behältst {GO:acc}, den höchsten Trumpf, für einen zweiten Stich, auf den Resi {SZ:acc} schmieren
    kann.


    Spielst du {GO:acc} jetzt, fallen eure zwei besten Trümpfe in denselben Stich. Den Rest macht die
    andere Partei.

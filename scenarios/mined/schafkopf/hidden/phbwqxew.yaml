version: 1
id: phbwqxew
game: schafkopf
kind: hidden
themes: [cashing]
difficulty: medium
rating: 1170
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - E7 HK GZ GO EA G7 SK HU
  - EO S8 GA S9 EK H8 G9 H7
  - G8 HZ GK H9 EU E9 SO EZ
  - HO GU HA SU SA E8 S7 SZ
  declarer: 3
  play: GO EO HZ SU EK E9 E8 EA HU H7 H9 HA HK H8 EU HO
  nudge:
    en: >-
      The last trump out is higher than yours. How will you get the lead back?
    de: >-
      Der letzte fremde Trumpf ist höher als deiner. Wie kommst du wieder ans Spiel?
  proof:
    good: {SA: 100, SZ: 100}
    poor: {GU: 55, S7: 54}
    lead: {rollouts: 28, solves: 24}
idea:
  en: >-
    Lead {SA}. The only trump still out is {SO}. If an opponent trumps with it, {GU} is the last trump
    and can bring you back in to lead {SZ}.


    {GU} cannot draw {SO} without losing to it. If an opponent has it, you are left with no trump, the
    other side can lead its own suits, and your high {schellen:adj} cards may never take a trick.
  de: >-
    Spiel {SA:acc} aus. Als Trumpf ist nur noch {SO} draußen. Sticht ein Gegenspieler damit, ist {GU}
    der letzte Trumpf und kann dich wieder ans Spiel bringen, für {SZ:acc}.


    Spielst du {GU:acc} aus, kommt {SO} darüber. Sitzt {SO:pron} bei einem Gegenspieler, stehst du ohne
    Trumpf da, die andere Partei kann ihre Farben spielen, und deine hohen Karten in {schellen} machen
    vielleicht keinen Stich mehr.

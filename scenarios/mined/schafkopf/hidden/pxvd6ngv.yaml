version: 1
id: pxvd6ngv
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1210
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - GU H9 GZ GO HA E9 SU SO
  - H8 EZ SA HO GA E8 HU G8
  - G7 S8 EO HK S7 H7 SK SZ
  - GK HZ EK S9 EU E7 EA G9
  declarer: 0
  play: SU H8 H7 EU G9 GZ GA G7 HO HK HZ HA HU EO EA H9 S7 S9
  nudge:
    en: >-
      Only one of your cards can lose a trick. When is that cheapest?
    de: >-
      Nur eine deiner Karten kann einen Stich abgeben. Wann ist das am billigsten?
  proof:
    good: {E9: 100}
    poor: {GO: 100, SO: 100, GU: 100}
    lead: {rollouts: 14, solves: 13}
idea:
  en: >-
    Throw off {E9}, your only card that can lose a trick. There are no points in this one yet, and your
    partner Sepp plays last and may take it. Your three trumps are sure of the rest.


    If you trump with {GU}, you have to lead {E9} in the end. Should an opponent win it, that trick may
    hold enough points to get them out of Schneider.
  de: >-
    Wirf {E9:acc} ab, deine einzige Karte, die einen Stich abgeben kann. Noch liegen keine Augen im Stich,
    und dein Partner Sepp sitzt hinten und macht ihn vielleicht. Der Rest gehört sicher deinen drei Trümpfen.


    Stichst du mit {GU:dat}, musst du {E9:acc} am Ende selbst ausspielen. Macht ein Gegenspieler diesen
    Stich, können genug Augen darin liegen, dass sie aus dem Schneider kommen.

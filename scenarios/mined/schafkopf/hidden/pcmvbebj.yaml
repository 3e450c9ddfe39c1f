version: 1
id: pcmvbebj
game: schafkopf
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1380
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - SZ H7 GZ HK G7 H9 GA GU
  - HO EO SK EZ E9 S7 E8 HU
  - EK G9 G8 EA SU S9 EU SA
  - HA E7 H8 GK S8 GO SO HZ
  declarer: 3
  play: GU EO SU H8 E8 EA E7 HK H9 HU EU SO GO H7 HO G8 S8 SZ
  nudge:
    en: >-
      Suppose Sepp takes this trick. Is your side then out of Schneider?
    de: >-
      Angenommen, Sepp macht diesen Stich. Seid ihr dann aus dem Schneider?
  proof:
    good: {SK: 0}
    poor: {S7: 0}
    lead: {rollouts: 7, solves: 8}
idea:
  en: >-
    Play {SK}. Your side has 7 points and needs 30 to get out of Schneider. Xaver has led trump twice,
    so he is probably Resi’s partner. Your hope is that Sepp takes this trick with {SA}. With your 4 points,
    that brings you to 32.


    With {S7}, the same trick brings you only to 28. Another is unlikely, since Sepp has no trump left
    and neither have you.
  de: >-
    Gib {SK:acc} zu. Ihr habt 7 Augen und braucht 30, um aus dem Schneider zu kommen. Xaver hat zweimal
    Trumpf ausgespielt, ist also wohl Resis Partner. Du hoffst, dass Sepp diesen Stich mit {SA:dat} macht.
    Mit deinen 4 Augen kommt ihr dann auf 32.


    Mit {S7:dat} bringt euch derselbe Stich nur auf 28. Einen weiteren macht ihr kaum, denn ihr habt beide
    keinen Trumpf mehr.

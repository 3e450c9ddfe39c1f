version: 1
id: p25n7wzi
game: schafkopf
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1090
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - G9 HK H9 S7 E9 H7 E8 G7
  - SU GZ GA SA EA H8 EK G8
  - EO HO SK GU HA SZ GK EZ
  - S9 SO GO HZ HU E7 EU S8
  declarer: 2
  kontras: [3]
  play: E8 EA EZ E7 SU EO HU H7 GU EU H9 H8 GO HK G8
  nudge:
    en: >-
      This trick is lost. Which of your trumps is sure of a later one?
    de: >-
      Dieser Stich ist weg. Welcher deiner Trümpfe macht später sicher einen?
  proof:
    good: {HA: 17}
    poor: {HO: 3}
    lead: {rollouts: 12, solves: 23}
idea:
  en: >-
    Give up {HA}, although it costs 11 points. Once {GO} is gone, {HO} is the highest trump. It is sure
    of a trick, and it can catch {SO} or {HZ}.


    Playing {HO} saves points only for the moment. Xaver has no trump left, so {SO} is with an opponent,
    and it beats {HA}. You would probably lose {HA} anyway, and have given up a sure trick.
  de: >-
    Gib {HA:acc} zu, auch wenn das 11 Augen kostet. Ist {GO} weg, ist {HO} der höchste Trumpf. {HO:pron}
    macht sicher einen Stich und kann {SO:acc} oder {HZ:acc} fangen.


    Mit {HO:dat} sparst du nur für den Moment Augen. Xaver hat keinen Trumpf mehr, also steht {SO} bei
    einem Gegenspieler und sticht {HA:acc}. Du verlierst {HA:acc} dann wohl trotzdem und hast einen sicheren
    Stich verschenkt.

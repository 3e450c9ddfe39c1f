version: 1
id: pbxqkfi5
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1390
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - SZ EK GU EZ HZ E8 GO H7
  - EA SA GK S8 H8 G9 E7 HA
  - E9 SU SO S9 S7 HU HO EU
  - G7 G8 H9 EO GZ HK SK GA
  declarer: 2
  play: E8 EA E9 HK GA SZ G9 SU HU H9 H7 HA EU EO HZ H8 GZ
  nudge:
    en: >-
      Two trumps are out, and you hold two. Who is better off if Resi has to trump first?
    de: >-
      Zwei Trümpfe sind noch draußen, und du hast zwei. Wer steht besser da, wenn Resi zuerst stechen
      muss?
  proof:
    good: {EK: 95}
    poor: {EZ: 30, GO: 13, GU: 5}
    lead: {rollouts: 27, solves: 13}
idea:
  en: >-
    Throw {EK} and keep both your trumps. Resi has no {gras}, and as declarer she probably holds both
    missing {ober:pl}. If so, she must spend one to take this trick. Your top trump can then catch the
    other, so both your trumps can take tricks, and {EZ} can follow.


    Trump with {GO}, and you are left with {GU}, below both missing {ober:pl}. Resi can throw a useless
    card now, and her side probably takes the rest.
  de: >-
    Wirf {EK:acc} ab und behalte beide Trümpfe. Resi ist in {gras} frei und hat als Spielmacherin wahrscheinlich
    beide fehlenden {ober:pl}. Will sie dann den Stich, muss sie einen Trumpf hergeben. Dein höchster
    kann danach den anderen fangen. So können deine beiden Trümpfe Stiche machen, und {EZ} kann folgen.


    Stichst du mit {GO:dat}, bleibt dir nur {GU}, und beide fehlenden {ober:pl} stehen darüber. Resi kann
    jetzt abspatzen, und ihre Partei macht wahrscheinlich den Rest.

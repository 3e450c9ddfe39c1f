version: 1
id: pg75l72g
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1220
question:
  ask: hidden-card
  contract: sauspiel-G
  hands:
  - GU GA SO HA EZ GK S8 G9
  - EU G7 SZ GO EK HK G8 EA
  - SA H8 EO E9 HZ H7 SU GZ
  - S7 E8 HO H9 S9 HU SK E7
  declarer: 2
  play: SO HK H7 HO S7 S8 SZ SA EO H9 HA EU H8 HU GU GO G7 GZ E7 GA G9 G8
  nudge:
    en: >-
      This trick is already Resi’s. Which of your cards could still lose one?
    de: >-
      Der Stich gehört schon Resi. Mit welcher Karte könntest du noch einen abgeben?
  proof:
    good: {E9: 100}
    poor: {SU: 100, HZ: 100}
    lead: {rollouts: 18, solves: 18}
idea:
  en: >-
    Throw {E9}. Resi’s {G9:bare} holds: Sepp has shown that he is out of {gras}, and the others have no
    trumps left. Your two trumps then take the last two tricks, and the opponents stay Schneider.


    Trumping with {HZ} takes a trick that was yours anyway, and leaves you with {E9}. If an opponent beats
    that, the trick will probably get them out of Schneider.
  de: >-
    Wirf {E9:acc} ab. {G9} von Resi hält: Sepp hat schon gezeigt, dass er in {gras} frei ist, und Trumpf
    haben die anderen keinen mehr. Deine zwei Trümpfe machen dann die letzten beiden Stiche, und die Gegenspieler
    bleiben Schneider.


    Mit {HZ:dat} nimmst du einen Stich, der euch ohnehin gehört, und {E9} bleibt dir. Kommt da ein Gegenspieler
    drüber, sind sie wohl aus dem Schneider.

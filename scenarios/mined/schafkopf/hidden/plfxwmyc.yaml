version: 1
id: plfxwmyc
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1230
question:
  ask: hidden-card
  contract: solo-E
  hands:
  - G9 GZ SU HK G8 S7 GA H9
  - SA EO S8 EK EZ GO EA GU
  - HA SO E9 S9 HZ HO E7 SZ
  - EU HU E8 H8 SK G7 H7 GK
  declarer: 1
  play: GA EA SO GK HA H7 H9 EZ EO E7 E8 SU GO E9 HU S7 EK HO EU GZ S9 SK HK
  nudge:
    en: >-
      You will probably lose one more trick. Which one is the cheapest to give up?
    de: >-
      Einen Stich gibst du wohl noch ab. Welcher kostet dich am wenigsten?
  proof:
    good: {S8: 100}
    poor: {SA: 67}
    lead: {rollouts: 55, solves: 60}
idea:
  en: >-
    Play {S8} and give up this trick of only 8 points. {GU} and {SA} then take the last two for certain,
    and {SZ} and {HZ} must fall in them. That lifts your 31 points to 64.


    {SA} brings you only to 50 now, and leaves you with {S8}. That will probably lose to {SZ}, in a trick
    where the others can smear.
  de: >-
    Gib {S8:acc} zu und lass diesen Stich mit nur 8 Augen laufen. {GU} und {SA} machen dann sicher die
    letzten beiden, und darin müssen {SZ} und {HZ} fallen. So kommst du von 31 auf 64.


    Mit {SA:dat} kommst du jetzt nur auf 50, und {S8} bleibt dir. Die verlierst du wohl an {SZ:acc}, und
    dann können die anderen schmieren.

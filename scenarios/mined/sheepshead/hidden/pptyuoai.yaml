version: 1
id: pptyuoai
game: sheepshead
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1370
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - AC AD 9H 8S 8H JS
  - 8C JC 7S QH JD JH
  - 7H 10S 9D KD 10D 8D
  - 7C QS 9S QD 10H AH
  - 10C 7D KS QC 9C KC
  blind: KH AS
  declarer: 1
  bury: 7S KH
  play: JS JD 10D QD 7D 7C 10C AC 8C KD 7H 10H
  nudge:
    en: >-
      Who still plays after you, and how safe is Vroni’s card against them?
    de: >-
      Wer kommt noch nach dir, und wie sicher ist Vronis Karte gegen die beiden?
  proof:
    good: {QC: 79}
    poor: {KS: 59, 9C: 58, KC: 58}
    lead: {rollouts: 9, solves: 14}
idea:
  en: >-
    Vroni’s {10H:bare} is far from safe. Both Sepp and Resi play after you, and either may have {AH} or
    trump. {QC} makes sure of the trick and takes your side from 42 points to at least 55. If {AH} falls
    too, you have won.


    With {9C} you probably give those points away, and your only trump takes just one trick later as well.
  de: >-
    {10H} ist alles andere als sicher. Nach dir kommen Sepp und Resi, und beide können {AH:acc} haben
    oder stechen. {QC} sichert den Stich und bringt euch von 42 auf mindestens 55 Augen. Fällt auch {AH},
    habt ihr gewonnen.


    Mit {9C:dat} verschenkst du diese Augen wahrscheinlich, und dein einziger Trumpf macht auch später
    nur einen Stich.

version: 1
id: pq3dfla4
game: sheepshead
kind: hidden
themes: [overtaking-a-friend]
difficulty: hard
rating: 1720
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - JH 7H AD 10S JC QH
  - 8S AH KD KC QD 8C
  - 7S 10H KS AS 8D QS
  - 10D 9H AC 9D 10C QC
  - JS 9S KH 8H JD 9C
  blind: 7D 7C
  declarer: 0
  bury: 10S 7H
  play: JH KD 8D 9D JS 9C 7C 8C
  nudge:
    en: >-
      The called suit has been led. Who has not played yet, and what must he play?
    de: >-
      Die gerufene Farbe ist ausgespielt. Wer kommt noch, und was muss er zugeben?
  proof:
    good: {QS: 50}
    poor: {10H: 32, 7S: 31, KS: 30, AS: 23}
    lead: {rollouts: 15, solves: 28}
idea:
  en: >-
    The called suit has been led and {AC} has not appeared, so Sepp has it and must play it. Trump with
    {QS}: he cannot overtrump, and your side takes 14 points.


    If you throw {7S}, Resi does not keep the trick: Sepp takes it with {AC}. Your only trump may later
    fall to {QC} and take nothing.
  de: >-
    Die gerufene Farbe ist ausgespielt und {AC} noch nicht gefallen. Also hat Sepp {AC:pron,acc} und muss
    {AC:pron,acc} zugeben. Stich mit {QS:dat}: Überstechen darf er nicht, und ihr bekommt 14 Augen.


    Wirfst du {7S:acc} ab, bleibt der Stich nicht bei Resi, sondern Sepp macht ihn mit {AC:dat}. Dein
    einziger Trumpf fällt später vielleicht unter {QC:acc} und bringt gar nichts.
